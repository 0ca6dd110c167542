# METADATA
# title: The title is in English and Chinese
# description: |
#   The title reads "English / 中文": a slash with English before it and two or more Han
#   characters after it. Drafts only warn; dependabot and reverts are exempt.
# custom:
#   zh:
#     title: 标题使用中英双语
#     description: 标题的格式为 "English / 中文"：斜杠之前是英文，之后至少有两个汉字。草稿 PR 只给出警告；Dependabot 和回退不受此限。
package klaud.rules.text.bilingual_title

import data.klaud.lib.change
import data.klaud.lib.text

findings contains {"text": "text.title", "values": {"title": input.pull.title}, "at_most": change.draft_cap} if {
	text.applies
	not _bilingual
}

_bilingual if {
	parts := regex.split(`[/／]`, input.pull.title)
	some slash in numbers.range(1, count(parts))
	_is_english(concat("/", array.slice(parts, 0, slash)))
	text.han(concat("/", array.slice(parts, slash, count(parts)))) >= data.settings.text.min_han
}

# The slash of "TP8/EP1 配置" is part of a name: before it there is no word of English.
_is_english(half) if {
	text.han(half) == 0
	regex.match(`[A-Za-z][a-z]{2}|[A-Za-z]{2}.*\s`, half)
}

# English may quote Chinese, as in "Fix the 中文 link / 修复链接".
_is_english(half) if {
	endswith(half, " ")
	untagged := regex.replace(half, `\[[^\]]*\]|^\S+:`, "")
	count(text.words(untagged)) >= max([2, text.han(half) / 2])
}
