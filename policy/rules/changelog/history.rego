# METADATA
# title: Old changelog entries stay as they are
# description: |
#   Finds an old entry that is removed, edited or moved. A change that only corrects links is
#   exempt, and so is a revert that only removes whole entries.
# custom:
#   zh:
#     title: 旧的变更日志条目保持不变
#     description: 发现被删除、编辑或移动的旧条目。只更正链接的修改，以及只删除完整条目的回退，不受此限。
package klaud.rules.changelog.history

import data.klaud.lib.change

findings contains finding if {
	not change.is_link_correction
	not change.is_clean_revert

	some kind in {entry.change | some entry in input.changelog.history}
	entries := [entry | some entry in input.changelog.history; entry.change == kind]

	# A bad merge disturbs many entries at once, and is one mistake.
	finding := {
		"text": concat(".", ["changelog", kind, _number(entries)]),
		"values": {"link": entries[0].link, "count": count(entries)},
		"file": input.changelog.file, "line": entries[0].line,
	}
}

_number(entries) := "one" if {
	count(entries) == 1
} else := "many"
