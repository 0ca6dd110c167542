# METADATA
# title: changelog
# description: Append the changelog entry once the smoke run has passed.
package klaud.lifecycle.rules.changelog

import data.klaud.lifecycle.facts

# METADATA
# description: The head has no entry for the family.
proposals contains {
	"rank": facts.rank.changelog,
	"action": "changelog",
	"text": "lifecycle.changelog",
} if {
	facts.smoke_passed
	input.evidence.changelog.has_entry == false
}
