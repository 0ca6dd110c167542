# METADATA
# title: readiness
# description: Stop when weights, images or credentials are missing, which no rerun cures.
package klaud.lifecycle.rules.readiness

import data.klaud.lifecycle.facts

# METADATA
# description: A job failed as `readiness`.
proposals contains {
	"rank": facts.rank.readiness,
	"action": "stop",
	"outcome": "readiness-blocked",
	"cause": "readiness",
	"text": "lifecycle.readiness",
	"values": {"job": job.name},
} if {
	job := facts.failures.readiness
}
