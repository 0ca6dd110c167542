# METADATA
# title: A waiver excuses nothing
# description: |
#   A valid waiver comment matches no finding, or a waiver in the settings matches none although the
#   change touches its config. The rule id may be misspelt.
# schemas:
#   - input: schema.waivers
# custom:
#   zh:
#     title: 豁免没有起作用
#     description: 有效的豁免评论不匹配任何检查结果，或者此次修改涉及某项长期豁免的配置，而该豁免不匹配任何检查结果。规则 id 可能拼写有误。
package klaud.rules.waivers.unused

import data.klaud.waivers

# METADATA
# scope: document
# description: One finding for each waiver that had its chance.
findings contains {"text": "waivers.unused.comment", "values": {"rule": comment.rule, "by": comment.by}} if {
	some comment in waivers.valid
	not waivers.category(comment.rule) in input.unjudged

	every finding in input.findings {
		not waivers.names(comment.rule, finding.rule)
	}
}

findings contains {"text": "waivers.unused.granted", "values": object.union(waiver, {"name": name})} if {
	some name, waiver in waivers.in_force
	not waivers.category(waiver.rule) in input.unjudged

	some config in input.configs
	waivers.selects(waiver, config)

	every finding in input.findings {
		not waivers.concerns(waiver, finding)
	}
}
