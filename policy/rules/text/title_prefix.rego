# METADATA
# title: Both halves of the title have its prefix
# description: |
#   Finds a title whose English half starts with tags such as [AMD] that the Chinese half lacks. Most
#   merged titles with a tag break this, so it is off. Dependabot and reverts are exempt.
package klaud.rules.text.title_prefix

import data.klaud.lib.text

findings contains {"text": "text.title-prefix", "values": {"prefix": trim_space(prefix)}} if {
	text.applies

	prefix := regex.find_n(`^(\s*\[[^\]]+\])+`, input.pull.title, 1)[0]
	halves := regex.split(`\s/\s|／`, input.pull.title)
	chinese := array.slice(halves, 1, count(halves))
	text.han(concat("", chinese)) > 0

	every half in chinese {
		not startswith(replace(half, " ", ""), replace(prefix, " ", ""))
	}
}
