# METADATA
# title: A waiver excuses nothing
# description: |
#   A valid waiver comment matches no finding, or a waiver in the settings matches none although the
#   change touches its config. The rule id may be misspelt.
# schemas:
#   - input: schema.waivers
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
