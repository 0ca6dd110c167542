# METADATA
# title: adopt
# description: Take over an image bump that a maintainer has labelled for adoption.
package klaud.lifecycle.rules.adopt

import data.klaud.lifecycle.facts

# METADATA
# description: The head as it stands is accepted, whoever wrote it.
proposals contains {
	"rank": facts.rank.adopt,
	"action": "adopt",
	"text": "lifecycle.adopt",
	"values": {"maintainer": facts.adopter},
} if {
	facts.adopter
}
