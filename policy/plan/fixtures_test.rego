package klaud.plan_test

import data.klaud.plan

_old := "vllm/vllm-openai:v0.29.0"

_new := "vllm/vllm-openai:v0.31.0"

_between := "vllm/vllm-openai:v0.30.0"

_family(key, changes) := object.union(
	{
		"name": concat(":", ["nvidia.yaml", key]), "file": "nvidia.yaml", "keys": [key], "images": [_old],
		"runners": ["cluster:b200-nv"], "architectures": ["amd64"], "agentx": true, "published": "2026-11-01",
	},
	changes,
)

_candidate(number, key, changes) := object.union(
	{
		"number": number, "labels": [], "file": "nvidia.yaml", "keys": [key], "image": _new, "clusters": ["cluster:b200-nv"],
		"stage": "smoke", "opened": "2026-11-09T00:00:00Z", "failures": [],
	},
	changes,
)

_closed(number, key, outcome, changes) := _candidate(number, key, object.union(
	{"stage": "closed", "outcome": outcome, "ended": "2026-11-10T00:00:00Z"},
	changes,
))

_registries(builds) := {
	"now": "2026-11-10T12:00:00Z",
	"wants": [{"image": _old, "architectures": ["amd64"]}],
	"repositories": {"vllm/vllm-openai": {"tags": ["v0.29.0", "v0.30.0", "v0.31.0"], "builds": builds}},
}

_built(dates) := _registries({tag: object.union({"architectures": ["amd64"]}, {"date": date | date != null}) | some tag, date in dates})

# The families a and b, at noon on 10 November, with two newer images.
_fleet(changes) := {field: object.get(changes, field, object.get(usual, field, null)) | some field in fields} if {
	usual := {
		"time": "2026-11-10T12:00:00Z", "families": [_family("a", {}), _family("b", {})],
		"candidates": [], "claims": [], "pulls": [], "unknown": [],
		"registries": _built({"v0.30.0": "2026-11-01T00:00:00Z", "v0.31.0": "2026-11-08T00:00:00Z"}),
	}
	fields := object.keys(usual) | object.keys(changes)
}

_ranking(changes) := ranking if {
	fleet := _fleet(changes)

	# regal ignore:with-outside-test-context
	ranking := plan.ranking with input as fleet
}

# For each family, the image that it is queued with, or the rule that skips it.
_fates(changes) := [pair[1] | some pair in sort(array.concat(queued, skipped))] if {
	ranking := _ranking(changes)
	queued := [[entry.family, entry.image] | some entry in ranking.queue]
	skipped := [[entry.family, entry.rule] | some entry in ranking.skipped]
}
