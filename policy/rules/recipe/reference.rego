# METADATA
# title: A row's recipe exists
# description: |
#   Finds an srt-recipe or eval-srt-recipe whose file is absent or does not parse, or whose
#   selector names no variant. A multi-node row must select exactly one. CONFIG_FILE settings may
#   name recipes kept elsewhere, and are not judged.
package klaud.rules.recipe.reference

findings contains _finding(key, config, use, concat(".", ["recipe", use.fault])) if {
	some key, config in input.configs
	some use in config.head.recipes
	use.required
	not _inherited(config, use)
}

findings contains _finding(key, config, use, "recipe.ambiguous") if {
	some key, config in input.configs
	config.head.value.multinode

	some use in config.head.recipes
	use.required
	count(use.variants) > 1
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
