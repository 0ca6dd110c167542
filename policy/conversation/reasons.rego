# METADATA
# description: |
#   Tells which items of the checklist the details of a sign-off speak of. Whether a reason is a good one
#   is for a person to say.
package klaud.conversation.reasons

import data.settings.review

# METADATA
# description: |
#   The indexes of the items for which some notes give a reason. An item has `text` and `nested`, and
#   `empty` holds the indexes of those whose box is empty and still lacks a reason.
given(notes, items, empty) := {i |
	notes != ""
	topics := _topics(items)

	some sentence in _sentences(notes)
	named := _numbered(sentence) | _discussed(sentence, topics)
	some i in (named | _implied(sentence, named, empty))
}

# A line that ends in a colon is the heading of the next.
_sentences(notes) := array.slice(regex.split(`[.!?]\s|[。！？\n]`, regex.replace(plain, `([:：])[\s*_]*\n`, "$1 ")), 0, 300) if {
	plain := regex.replace(notes, `https?://\S+`, "link")
}

_numbered(sentence) := {(number - 1) |
	regex.match(`\pL`, regex.replace(sentence, review.reasons.numbers, ""))

	some list in regex.find_n(review.reasons.numbers, sentence, 20)
	some span in regex.find_all_string_submatch_n(`([1-9]\d?)(?: *(?:-|–|to) *([1-9]\d?))?`, list, 20)
	some number in numbers.range(to_number(span[1]), to_number([end | some end in [span[2], span[1]]; end != ""][0]))
}

# One word may be there by chance. So it takes two signs, and two of the item's lesser words make one.
_discussed(sentence, topics) := {i |
	said := {word | some word in _terms(sentence)} | _meant(sentence)
	cue := min([1, count([1 | some pattern in [review.excuse, review.reasons.cue]; regex.match(pattern, sentence)])])

	some i, topic in topics
	(cue + count(said & topic.subject)) + (count(said & topic.rest) / 2) >= 2
}

_meant(sentence) := {_stem(word) | some word, pattern in review.reasons.synonyms; regex.match(pattern, sentence)}

# "The unticked items do not apply" speaks of them all. "N/A, as ..." can only mean the one box that is empty.
_implied(sentence, named, empty) := empty if {
	named == set()
	regex.match(review.reasons.empty_boxes, sentence)
} else := empty if {
	named == set()
	count(empty) == 1
	regex.match(sprintf(`(?i)^[\s\pP]*((this|that|it)( is)? )?(?:%s)`, [review.excuse]), sentence)
} else := set()

# An item's subject is how its first sentence starts, and a nested item shares that of the item above it.
_topics(items) := [{"subject": subject - common, "rest": (words[i] - subject) - common} |
	words := [{word | some word in _terms(item.text)} | some item in items]
	common := {word | some word in union({one | some one in words}); _is_common(word, words)}

	some i, item in items
	parent := max({0} | {j | some j, other in items; j <= i; not other.nested})
	subject := _subject(item) | _subject(items[parent])
]

_subject(item) := {word | some word in _terms(concat(" ", start))} if {
	start := regex.find_n(`\w+|\p{Han}`, regex.split(`[.!?]\s|。`, item.text)[0], review.reasons.subject_words)
}

_is_common(word, words) if {
	holders := count([1 | some one in words; word in one])
	holders > 2
	holders * 3 >= count(words)
}

_terms(text) := [stem |
	some word in regex.find_n(`[a-z][a-z0-9]{2,}|\p{Han}`, regex.replace(lower(text), `https?://\S+`, ""), 400)
	stem := _stem(word)
	not stem in _filler
]

_filler contains _stem(word) if some word in split(review.reasons.filler, " ")

_stem(word) := regex.replace(word, `^(.{3,}?)(?:ing|ed|es|e|s)$`, "$1")
