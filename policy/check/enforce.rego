package klaud.check

# METADATA
# description: |
#   The findings as they are reported. One that its rule lowers with at_most has the rule's own
#   severity again if the rule's setting `enforce` lists every reason in its lowered_by.
# entrypoint: true
reported contains _enforced(finding) if some finding in findings

_enforced(finding) := object.union(finding, {"severity": setting.severity, "lowered_by": []}) if {
	setting := data.settings.rules[finding.rule]
	setting.enforce
	every reason in _reasons(finding) {
		reason in setting.enforce
	}
} else := object.union(finding, {"lowered_by": _reasons(finding)}) if {
	finding.severity != object.get(data.settings.rules, [finding.rule, "severity"], "error")
} else := object.remove(finding, ["lowered_by"])

_reasons(finding) := finding.lowered_by if {
	count(finding.lowered_by) > 0
} else := ["other"]
