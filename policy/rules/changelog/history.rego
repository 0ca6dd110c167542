# METADATA
# title: Old changelog entries stay as they are
# description: |
#   Finds an old entry that is removed, edited or moved. A change that only corrects links is
#   exempt, and so is a revert that only removes whole entries.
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
