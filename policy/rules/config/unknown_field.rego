# METADATA
# title: Configs have only known fields
# description: |
#   Finds a field that the schema does not have, and names the nearest known one. InferenceX adds
#   fields often, so it warns when the same change edits InferenceX's validator or the schema overlay,
#   and when the base branch already uses the field in the same place.
package klaud.rules.config.unknown_field

import data.klaud.lib.change

findings contains object.union(finding, _leniency) if some finding in change.problems("config/unknown-field")

default _leniency := {}

_leniency := {"at_most": "warning"} if {
	some pattern in data.settings.configs.validators
	some file in input.files
	file.status != "deleted"
	glob.match(pattern, ["/"], file.path)
	not _is_test(file.path)
}

# The patterns also match the validator's tests, which accept no field.
_is_test(path) if regex.match(`(^|/)(tests?/|tests?_[^/]*\.py$|[^/]*_tests?\.(py|cue)$)`, path)
