# METADATA
# title: New changelog entries come last
# description: |
#   Finds a new entry that is not after all old ones. InferenceX's merge helper and its conflict
#   resolution rely on that order.
package klaud.rules.changelog.tail

findings contains {"text": "changelog.tail", "file": input.changelog.file, "path": [entry.index]} if {
	some entry in input.changelog.added
	not entry.last
}
