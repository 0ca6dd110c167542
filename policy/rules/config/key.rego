# METADATA
# title: A key starts with its config's model prefix and precision
# description: |
#   Finds a new config, or a changed model-prefix or precision, whose key does not start with
#   "<model-prefix>-<precision>-". The fields name the published results, so a config that was
#   copied and only renamed would publish under the model or precision of the original.
# custom:
#   zh:
#     title: 配置键以其模型前缀和精度开头
#     description: |
#       发现新配置，或修改了 model-prefix、precision 的配置，其键不以 "<model-prefix>-<precision>-" 开头。
#       发布的结果由这些字段命名，因此只复制并改名的配置会以原配置的模型或精度发布。
package klaud.rules.config.key

findings contains finding if {
	some key, config in input.configs
	value := config.head.value
	start := _start(value)
	not startswith(concat("", [key, "-"]), start)
	not _inherited(config, start)

	field := {true: "precision", false: "model-prefix"}[startswith(key, concat("", [value["model-prefix"], "-"]))]
	finding := {
		"text": "config.key", "values": {"key": key, "field": field, "value": value[field], "start": start},
		"file": config.file, "path": [key, field], "configs": [key],
	}
}

_start(value) := concat("-", [value["model-prefix"], value.precision, ""])

_inherited(config, start) if _start(config.base.value) == start

# What a broken config said before the change is not known.
_inherited(config, _) if {
	config.base
	not config.base.value
}
