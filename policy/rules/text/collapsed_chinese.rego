# METADATA
# title: The body's Chinese is collapsed
# description: |
#   Under inferencex-e2e/, finds a body that has Chinese and no closed <details> block whose summary
#   says 中文. The older form, with the Chinese in plain view, serves readers too, so it is off.
#   Dependabot and reverts are exempt.
# custom:
#   zh:
#     title: 正文的中文部分已折叠
#     description: |
#       在 inferencex-e2e/ 下，发现正文含有中文，却没有摘要为“中文”且默认折叠的 <details> 块。
#       直接显示中文的旧写法对读者同样有用，因此默认关闭。Dependabot 和回退不受此限。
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
