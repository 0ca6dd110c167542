# METADATA
# title: A waiver in the settings has expired
# description: |
#   A waiver in the settings is past its date and no longer applies. A change to its config gets a
#   warning, and any other change gets a notice.
# schemas:
#   - input: schema.waivers
# custom:
#   zh:
#     title: 长期豁免已过期
#     description: 设置中的某项豁免已过期，不再豁免任何内容。修改其配置时给出警告；其他修改与它无关，只给出提示。
package klaud.rules.waivers.expired

import data.klaud.waivers

# METADATA
# description: One finding for each waiver past its date.
findings contains finding if {
	some name, waiver in data.settings.waivers.granted
	not waivers.in_force[name]

	finding := {"text": "waivers.expired", "values": object.union(waiver, {"name": name}), "at_most": _weight(waiver)}
}

_weight(waiver) := "error" if {
	some config in input.configs
	waivers.selects(waiver, config)
} else := "notice"
