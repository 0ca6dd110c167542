# METADATA
# title: The body is in English and Chinese
# description: |
#   Finds a body with no English prose or no Chinese prose, wherever either is placed. Comments,
#   code, URLs and bare markers such as 中文说明 do not count. Drafts only warn; dependabot and
#   reverts are exempt.
# custom:
#   zh:
#     title: 正文使用中英双语
#     description: 发现没有英文叙述或没有中文叙述的正文，位置不限。注释、代码、URL 以及“中文说明”这类单独的标记不算在内。草稿 PR 只给出警告；Dependabot 和回退不受此限。
package klaud.rules.text.bilingual_body

import data.klaud.lib.change
import data.klaud.lib.text

findings contains {"text": concat("-", array.concat(["text.body"], missing)), "at_most": change.draft_cap} if {
	text.applies

	missing := [language | some language in ["english", "chinese"]; not language in _languages]
	missing != []
}

_languages contains "chinese" if {
	some line in _lines
	text.han(line.text) >= _least[line.kind].han
}

_languages contains "english" if {
	some line in _lines

	# Chinese prose is full of Latin names, so English counts where it stands alone.
	some sentence in regex.split(`\s[/|]\s|／|[.!?;]\s|[。！？]`, line.text)
	text.han(sentence) == 0
	count(text.words(sentence)) >= _least[line.kind].words
	regex.match(`\b[A-Za-z][a-z]+\b`, sentence)
}

_languages contains "english" if {
	some line in _lines
	regex.match(sprintf(`([A-Za-z][a-z]*[ ,]+){%d}[a-z]`, [data.settings.text.min_label_words]), line.text)
}

_languages contains "english" if {
	some line in _lines
	regex.match(`^[A-Z][a-z]+[.!]$`, line.text)
}

_lines contains {"kind": line.kind, "text": regex.replace(line.text, _markers, " ")} if some line in input.pull.prose

_markers := concat("", ["(?i)", concat("|", data.settings.text.markers)])

# A heading or a table cell is prose only when it is too long to be a mere label.
_least := {
	"text": {"han": data.settings.text.min_han, "words": data.settings.text.min_words},
	"label": {"han": data.settings.text.min_label_han, "words": data.settings.text.min_label_words},
}
