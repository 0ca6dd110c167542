# METADATA
# title: The body discloses the AI models used
# description: |
#   Under inferencex-e2e/, finds a body without an "AI model disclosure" section that gives a model's
#   identifier, says that it could not be verified, or says that no AI was used. A tool's name alone is
#   not enough. Dependabot and reverts are exempt.
# custom:
#   zh:
#     title: 正文披露所用的 AI 模型
#     description: |
#       在 inferencex-e2e/ 下，发现正文缺少合格的 "AI model disclosure" 一节；
#       该节须给出模型标识符、说明无法核实，或说明未使用 AI。只写工具名称是不够的。Dependabot 和回退不受此限。
package klaud.rules.text.ai_disclosure

import data.klaud.lib.change
import data.klaud.lib.text

findings contains {"text": "text.disclosure", "at_most": change.draft_cap} if {
	text.applies
	change.newer_layout
	not _disclosed
}

# Identifiers are often written as code, so this reads the body and not its prose.
_disclosed if {
	visible := lower(regex.replace(input.pull.body, `(?s)<!--.*?(-->|$)`, ""))
	sections := split(visible, lower(data.settings.text.disclosure))
	some section in array.slice(sections, 1, count(sections))
	regex.match(data.settings.text.disclosed, regex.split(`</details>|\n#+ `, section)[0])
}
