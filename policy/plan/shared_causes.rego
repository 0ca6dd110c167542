package klaud.plan

import data.klaud.causes

# METADATA
# description: A job cannot be kept off one runner, so a runner's trouble holds its cluster too.
holds contains {
	"rule": "shared-cause",
	"cluster": cluster,
	"picks": 0,
	"since": cause.since,
	"until": cause.until,
	"pulls": cause.pulls,
	"text": "plan.hold.shared-cause",
	"values": causes.values(cause),
} if {
	failures := [failure |
		some candidate in input.candidates
		not data.settings.plan.holds.release_label in candidate.labels
		some failure in candidate.failures
	]
	some cause in causes.shared(failures, input.time)
	some cluster in cause.clusters
}
