# METADATA
# title: A new changelog entry links to its pull request
# description: |
#   Finds a pr-link that is not this pull request's. An XXX placeholder warns, since the merge
#   helper fills it in. Without a pull request, any well-formed link passes.
# custom:
#   zh:
#     title: 新的变更日志条目链接到本 PR
#     description: 发现不指向本 PR 的 pr-link。XXX 占位符只给出警告，因为合并脚本会填写它。没有 PR 时，任何格式正确的链接都能通过。
package klaud.rules.changelog.pr_link

findings contains _finding(entry, "changelog.placeholder", "warning") if {
	some entry in input.changelog.added
	entry.value["pr-link"] in _placeholders
}

findings contains _finding(entry, "changelog.wrong-link", "error") if {
	some entry in input.changelog.added
	link := entry.value["pr-link"]
	not link in _placeholders
	not _accepted(link)
}

_prefixes contains data.settings.repository.pull_url

# A copy of the repository has links of its own.
_prefixes contains sprintf("https://github.com/%s/pull/", [input.pull.repository])

_placeholders := {"XXX"} | {concat("", [prefix, "XXX"]) | some prefix in _prefixes}

default _number := "N"

_number := format_int(input.pull.number, 10)

_accepted(link) if {
	some prefix in _prefixes
	startswith(link, prefix)
	_is_our_number(trim_prefix(link, prefix))
}

_is_our_number(text) if text == format_int(input.pull.number, 10)

_is_our_number(text) if {
	not input.pull
	regex.match(`^[1-9]\d*$`, text)
}

_finding(entry, text, cap) := {
	"text": text, "at_most": cap,
	"values": {"link": entry.value["pr-link"], "prefix": data.settings.repository.pull_url, "number": _number},
	"file": input.changelog.file, "path": [entry.index, "pr-link"],
}
