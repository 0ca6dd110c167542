# METADATA
# title: The change passes check
# description: |
#   Refuses a start whose commit, title or body has an error that check would report on the draft.
package klaud.rules.start.check_fails

findings contains object.union(place, {"text": "start.check-fails", "values": values}) if {
	some found in input.findings
	place := object.filter(found, ["file", "line", "column", "configs"])
	values := {"rule": found.rule, "message": found.message, "message_zh": object.get(found, "message_zh", found.message)}
}
