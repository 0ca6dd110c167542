# METADATA
# title: needs-a-person
# description: Escalate failures that neither a rerun nor the memory knob cures.
package klaud.lifecycle.rules.needs_a_person

import data.klaud.lifecycle.facts
import data.settings.lifecycle as settings

# METADATA
# description: A job failed in one of those classes.
proposals contains {
	"rank": facts.rank.needs_a_person,
	"action": "escalate",
	"cause": class,
	"text": "lifecycle.needs-a-person",
	"values": {"class": class, "job": job.name},
} if {
	some class, job in facts.failures
	class in settings.escalate_classes
}
