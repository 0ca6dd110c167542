# METADATA
# title: The body's Chinese is collapsed
# description: |
#   Under inferencex-e2e/, finds a body that has Chinese and no closed <details> block whose summary
#   says 中文. The older form, with the Chinese in plain view, serves readers too, so it is off.
#   Dependabot and reverts are exempt.
package klaud.rules.text.collapsed_chinese

import data.klaud.lib.change
import data.klaud.lib.text

findings contains {"text": "text.collapsed-chinese"} if {
	text.applies
	change.newer_layout

	visible := regex.replace(input.pull.body, `(?s)<!--.*?(-->|$)`, "")
	not regex.match(`(?i)<details>\s*<summary>(<\w+>|[^<])*中文`, visible)

	some line in input.pull.prose
	text.han(line.text) >= data.settings.text.min_han
}
