# METADATA
# title: All configs of a family are bumped together
# description: Warns when a start leaves out configs that make one dashboard curve with those that it names.
package klaud.rules.start.partial_family

findings contains {"text": "start.partial-family", "values": {"keys": keys, "others": others}} if {
	named := {config.key | some config in input.configs}

	some keys in input.families
	others := [key | some key in keys; not key in named]
	others != []
}
