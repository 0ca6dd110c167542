# METADATA
# title: A row's recipe exists
# description: |
#   Finds an srt-recipe or eval-srt-recipe whose file is absent or does not parse, or whose
#   selector names no variant. A multi-node row must select exactly one. CONFIG_FILE settings may
#   name recipes kept elsewhere, and are not judged.
package klaud.rules.recipe.reference

findings contains _finding(key, config, use, concat(".", ["recipe", use.fault])) if {
	some key, config in input.configs
	not _wrong_directory(config)

	some use in _broken(config)

	# Rows that fail for one reason are one mistake.
	use == [other | some other in _broken(config); _cause(other) == _cause(use)][0]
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

_broken(config) := [use | some use in config.head.recipes; use.required; use.fault; not _inherited(config, use)]

_cause(use) := [use.file, use.fault, [use.selector | use.fault in {"no-block", "no-index"}]]

_wrong_directory(config) if {
	config.base.value["srt-recipe-dir"] != config.head.value["srt-recipe-dir"]
	{object.get(use, "fault", "") | some use in config.head.recipes} == {"absent"}
}

_inherited(config, use) if {
	some old in config.base.recipes
	[old.file, old.selector, old.fault] == [use.file, use.selector, use.fault]
}

_finding(key, config, use, text) := {
	"text": text,
	"values": {"file": use.file, "selector": use.selector, "variants": [variant.name | some variant in use.variants]},
	"file": config.file, "path": array.concat([key], use.path), "configs": [key],
}
