# METADATA
# description: Compares a sign-off with the checklist on the base branch, which a pull request cannot shorten.
# schemas:
#   - input: schema.check
package klaud.conversation.checklist

import data.klaud.conversation.posts
import data.klaud.conversation.reasons
import data.settings.review

# METADATA
# description: Where the base branch keeps the checklist. Undefined if it has none.
path := [name | some name in review.checklists; input.conversation.base_files[name]][0]

# The form is the fenced block that holds the phrase, or else the whole file.
_form := block if {
	blocks := regex.split(`(?m)^ *\x60{3}.*$`, _text)
	block := [text | some i, text in blocks; i % 2 == 1; contains(text, review.phrase)][0]
} else := _text

_text := replace(input.conversation.base_files[path], "\r", "")

# METADATA
# scope: document
# description: The checklist's items, nested ones included. Empty if the base branch has no checklist.
default items := []

items := _boxes(_form)

_boxes(text) := [{"nested": match[1] != "", "ticked": match[2] != " ", "text": plain, "words": _words(plain)} |
	some match in regex.find_all_string_submatch_n(`(?m)^([ \t]*)(?:[-*+]|\d+[.)]) +\[([ xX])\] *(.*)$`, text, 100)
	plain := trim_space(regex.replace(match[3], `\[([^\]]*)\]\([^)]*\)`, "$1"))
]

_words(text) := {word | some word in regex.find_n(`[a-z0-9]+|\p{Han}`, regex.replace(lower(text), `https?://\S+`, ""), 400)}

# METADATA
# description: By the key of a sign-off, each item's state in order, as "ticked", "explained", "unticked" or "missing".
states[post.key] := _states(post) if some post in posts.sign_offs

_states(post) := [_state(i, own, explained) | some i, own in boxes] if {
	text := posts.own_words(post)
	answers := {[_item_of(box.words), box] | some box in _boxes(text)}
	boxes := [{box | some [j, box] in answers; j == i} | some i, _ in items]

	# The item that promises reasons needs none of its own, if another has one.
	promises := {i | some i, item in items; regex.match(review.reasons.promise, item.text)}
	empty := {i | some i, own in boxes; {box.ticked | some box in own} == {false}}
	remarked := {i | some i in empty; some box in boxes[i]; _has_remark(items[i], box)}
	reasoned := remarked | (empty & reasons.given(_notes(text), items, _wanting(empty - remarked, promises)))
	explained := reasoned | {i | count(reasoned) > 0; some i in promises}
}

_wanting(empty, promises) := empty - promises if {
	count(empty - promises) > 0
} else := empty

# Wording drifts, and items resemble each other. So a box answers only the one item that it is most like.
_item_of(words) := best[1] if {
	best := max({[shared / count(words | item.words), i] |
		some i, item in items
		shared := count(words & item.words)
		_is_alike(shared, count(item.words), count(words))
	})
}

_is_alike(shared, item_size, _) if {
	shared > 0
	shared >= review.likeness * item_size
}

# The item has grown since the signer copied it, or the signer cut it short.
_is_alike(shared, _, box_size) if {
	shared >= 8
	shared >= 0.9 * box_size
}

_state(i, boxes, explained) := "ticked" if {
	some box in boxes
	box.ticked
} else := "explained" if {
	count(boxes) > 0
	i in explained
} else := "unticked" if {
	count(boxes) > 0
} else := "missing"

# The signer's own lines below the heading of the details.
_notes(text) := concat("\n", [line |
	some section in array.slice(regex.split(concat("", [`(?m)^[#*\s]*(?:<summary>)?`, review.details]), text), 1, 100)
	some line in split(section, "\n")
	not contains(_form, trim_space(line))
	not regex.match(`^\W*Signed\b`, line)
	not regex.match(review.no_notes, line)
])

_has_remark(item, box) if {
	regex.match(review.excuse, box.text)
	not regex.match(review.excuse, item.text)
}

_has_remark(item, box) if {
	count(item.words - box.words) == 0
	count(box.words - item.words) >= 3
}

# METADATA
# description: The numbers, from 1, of the items that are in some states in a sign-off.
items_in(post, wanted) := [(i + 1) | some i, state in states[post.key]; state in wanted]

# METADATA
# description: The sign-offs in which every item is ticked or explained.
complete contains post if {
	some post in posts.sign_offs
	items_in(post, {"missing", "unticked"}) == []
}
