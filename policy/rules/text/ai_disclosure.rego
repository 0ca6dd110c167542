# METADATA
# title: The body discloses the AI models used
# description: |
#   Under inferencex-e2e/, finds a body without an "AI model disclosure" block or heading that has
#   text below it. Dependabot and reverts are exempt.
package klaud.rules.text.ai_disclosure

import data.klaud.lib.change
import data.klaud.lib.text

findings contains {"text": "text.disclosure", "at_most": change.draft_cap} if {
	text.applies
	change.newer_layout
	not _disclosed
}

_disclosed if {
	some i, line in input.pull.prose
	contains(lower(line.text), lower(data.settings.text.disclosure))
	_has_content(i, line)
}

_has_content(i, _) if input.pull.prose[i + 1].kind == "text"

_has_content(_, line) if count(text.words(line.text)) > count(text.words(data.settings.text.disclosure))

# A model's identifier may stand alone as code, which is not prose.
_has_content(_, _) if regex.match(sprintf("(?is)%s(</?\\w+>|[\\s*:-])*`", [data.settings.text.disclosure]), input.pull.body)
