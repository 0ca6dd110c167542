# METADATA
# title: All configs of a family are bumped together
# description: Warns when a start leaves out configs that make one dashboard curve with those that it names.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 同一配置族的所有配置一起升级
#     description: 如果启动时遗漏了与所列配置同属一条仪表盘曲线的配置，则给出警告。
package klaud.rules.start.partial_family

findings contains {"text": "start.partial-family", "values": {"keys": keys, "others": others}} if {
	named := {config.key | some config in input.configs}

	some keys in input.families
	others := [key | some key in keys; not key in named]
	others != []
}
