# METADATA
# title: needs-a-person
# description: Escalate failures that neither a rerun nor the memory knob cures.
package klaud.lifecycle.rules.needs_a_person

import data.klaud.lifecycle.facts

# METADATA
# description: A job failed in one of those classes. A knob for the class outranks this while it has a step left.
proposals contains {
	"rank": facts.rank.needs_a_person,
	"action": "escalate",
	"cause": class,
	"text": "lifecycle.needs-a-person",
	"values": {"class": class, "job": job.name},
} if {
	some class, job in facts.failures
	class in facts.settings.escalate_classes
}
