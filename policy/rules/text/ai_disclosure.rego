# METADATA
# title: The body discloses the AI models used
# description: |
#   Under inferencex-e2e/, finds a body without an "AI model disclosure" section that gives a model's
#   identifier, says that it could not be verified, or says that no AI was used. A tool's name alone is
#   not enough. Dependabot and reverts are exempt.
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
