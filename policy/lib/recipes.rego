# METADATA
# description: Reads the recipes of a config's rows.
package klaud.lib.recipes

# METADATA
# description: |
#   Where the recipes of one side of a config set any of some dotted fields: the `file`, the
#   `field`, its `value`, and its `path`, which in a bundle starts with the variant.
settings(side, fields) := {{"file": use.file, "field": field, "value": value, "path": path} |
	some use in side.recipes
	some variant in use.variants
	some field in fields
	steps := split(field, ".")
	value := object.get(variant.value, steps, null)
	value != null
	path := array.concat([variant.name | variant.name != ""], steps)
}
