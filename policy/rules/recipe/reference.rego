# METADATA
# title: A row's recipe exists
# description: |
#   Finds an srt-recipe or eval-srt-recipe whose file is absent or does not parse, or whose
#   selector names no variant. A multi-node row must select exactly one. CONFIG_FILE settings may
#   name recipes kept elsewhere, and are not judged.
# custom:
#   zh:
#     title: 每行引用的配方必须存在
#     description: |
#       发现 srt-recipe 或 eval-srt-recipe 的文件不存在、无法解析，或其选择器未指向任何变体。多节点的行必须恰好选中一个变体。
#       CONFIG_FILE 设置可能指向存放在别处的配方，不作判定。
package klaud.rules.recipe.reference

import data.klaud.lib.groups

findings contains _finding(key, config, use, concat(".", ["recipe", use.fault])) if {
	some key, config in input.configs
	not _wrong_directory(config)

	broken := _broken(config)

	# Rows that fail for one reason are one mistake.
	some group in groups.of([[_cause(one), i] | some i, one in broken])
	use := broken[group[0]]
}

findings contains _finding(key, config, object.union(_broken(config)[0], {"path": ["srt-recipe-dir"]}), "recipe.absent") if {
	some key, config in input.configs
	_wrong_directory(config)
}

findings contains _finding(key, config, use, "recipe.ambiguous") if {
	some key, config in input.configs
	config.head.value.multinode

	some use in config.head.recipes
	use.required
	count(use.variants) > 1
}

_broken(config) := [use |
	inherited := {[old.file, old.selector, old.fault] | some old in config.base.recipes}
	some use in config.head.recipes
	use.required
	use.fault
	not [use.file, use.selector, use.fault] in inherited
]

_cause(use) := [use.file, use.fault, [use.selector | use.fault in {"no-block", "no-index"}]]

_wrong_directory(config) if {
	config.base.value["srt-recipe-dir"] != config.head.value["srt-recipe-dir"]
	{object.get(use, "fault", "") | some use in config.head.recipes} == {"absent"}
}

_finding(key, config, use, text) := {
	"text": text,
	"values": {"file": use.file, "selector": use.selector, "variants": [variant.name | some variant in use.variants]},
	"file": config.file, "path": array.concat([key], use.path), "configs": [key],
}
