# METADATA
# title: Both halves of the title have its prefix
# description: |
#   Finds a title whose English half starts with tags such as [AMD] that the Chinese half lacks. Most
#   merged titles with a tag break this, so it is off. Dependabot and reverts are exempt.
# custom:
#   zh:
#     title: 标题的两半都带有前缀
#     description: 发现英文部分以 [AMD] 等标记开头、而中文部分没有这些标记的标题。大多数带标记的已合并标题不符合此规则，因此默认关闭。Dependabot 和回退不受此限。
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
