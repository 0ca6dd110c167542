# METADATA
# title: A pull request adds at most one changelog entry
# description: |
#   Under inferencex-e2e/, finds a second new entry: one entry can name every config of the change.
package klaud.rules.changelog.single_entry

import data.klaud.lib.change

findings contains {"text": "changelog.several", "values": {"count": count(added)}, "file": input.changelog.file, "path": path} if {
	change.newer_layout
	added := input.changelog.added
	path := [added[1].index]
}
