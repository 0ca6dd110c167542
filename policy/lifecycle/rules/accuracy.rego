# METADATA
# title: accuracy
# description: Block when an eval job fails its accuracy floor.
package klaud.lifecycle.rules.accuracy

import data.klaud.lifecycle.facts

# METADATA
# description: A job failed as `accuracy`.
proposals contains {
	"rank": facts.rank.accuracy,
	"action": "block",
	"cause": "accuracy",
	"text": "lifecycle.accuracy",
	"values": {"job": job.name},
} if {
	job := facts.failures.accuracy
}
