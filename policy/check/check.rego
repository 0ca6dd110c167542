# METADATA
# description: |
#   Collects the findings of every package under klaud.rules, and stamps each with its rule's id
#   and severity. A new rule is a new package: nothing here names one.
package klaud.check

# METADATA
# description: The findings of all rules that are not off.
# entrypoint: true
findings contains stamped if {
	some category, name, finding
	data.klaud.rules[category][name].findings[finding]

	id := replace(concat("/", [category, name]), "_", "-")
	severity := _capped(_severity(id), finding)
	severity != "off"

	stamped := object.union(_as_object(finding), {"rule": id, "severity": severity})
}

_severity(id) := object.get(data.settings.rules, [id, "severity"], "error")

_rank := {"off": 0, "notice": 1, "warning": 2, "error": 3}

# A rule lowers the severity of one finding with at_most; it cannot raise it.
_capped(severity, finding) := finding.at_most if {
	_rank[finding.at_most] < _rank[severity]
} else := severity

_as_object(finding) := finding if {
	is_object(finding)
} else := {"message": finding}
