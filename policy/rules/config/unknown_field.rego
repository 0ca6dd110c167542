# METADATA
# title: Configs have only known fields
# description: |
#   Finds a field that the schema does not have, and names the nearest known one. InferenceX adds
#   fields often, so it warns when the same change edits InferenceX's validator or the schema overlay,
#   and when the base branch already uses the field in the same place.
# custom:
#   zh:
#     title: 配置只包含已知字段
#     description: |
#       发现 schema 中没有的字段，并给出最接近的已知字段。
#       InferenceX 经常新增字段，因此如果同一修改也编辑了 InferenceX 的校验器或 schema 覆盖层，或基础分支已在相同位置使用该字段，则只给出警告。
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
