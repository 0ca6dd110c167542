# METADATA
# title: A ready pull request with an entry has a sweep label
# description: |
#   Finds a pull request that is no draft and adds an entry that runs something, but has no primary
#   sweep label: nothing would be measured.
package klaud.rules.labels.missing_primary

import data.klaud.lib.labels

findings contains {"text": "labels.missing", "values": {"accepted": labels.accepted}} if {
	input.pull.draft == false
	labels.primary == []
	labels.modifiers == []

	some entry in input.changelog.added
	not entry.value.retired
}
