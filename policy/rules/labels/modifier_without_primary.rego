# METADATA
# title: A modifier label comes with a primary one
# description: |
#   Finds a label that modifies a sweep on a pull request that has no label to start one.
package klaud.rules.labels.modifier_without_primary

import data.klaud.lib.labels

findings contains {"text": "labels.modifier", "values": {"labels": labels.modifiers, "accepted": labels.accepted}} if {
	labels.primary == []
	labels.modifiers != []
}
