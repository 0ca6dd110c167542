# Snapshots for the lifecycle's tests. Each builder changes a base snapshot in one way.
package klaud.lifecycle.fixtures_test

now := "2026-03-10T12:00:00Z"

commit(sha, action) := {"sha": sha, "committer": "Klaud-Cold", "subject": action, "action": action}

foreign(sha) := {"sha": sha, "committer": "maintainer", "subject": "Try a fix"}

record(action, head, fields) := object.union({"action": action, "head": head, "time": "2026-03-01T00:00:00Z"}, fields)

job(conclusion, started) := {
	"id": 1,
	"name": "c8",
	"labels": ["cluster:h200"],
	"conclusion": conclusion,
	"started": started,
}

failed_job(class) := object.union(job("failure", true), {"name": class, "failure": {"class": class}})

run(id, kind, head, conclusion, jobs) := {
	"id": id,
	"kind": kind,
	"head": head,
	"attempt": 1,
	"status": {true: "queued", false: "completed"}[conclusion == ""],
	"conclusion": conclusion,
	"started": "2026-03-10T10:00:00Z",
	"jobs": jobs,
}

green(id, kind, head) := run(id, kind, head, "success", [job("success", true)])

error := {"rule": "results/throughput", "severity": "error", "message": "Slower."}

knobs(values) := {"evidence": {"knobs": {"values": [{"file": "r.yaml", "at": "k", "value": v} | some v in values]}}}

# Just after `start`.
opened := {
	"version": 1,
	"time": now,
	"repository": "example/benchmarks",
	"actor": "Klaud-Cold",
	"pull": {
		"number": 7,
		"url": "https://github.example/pull/7",
		"state": "open",
		"draft": true,
		"author": "Klaud-Cold",
		"base": "main",
		"branch": "klaud/auto-a-b",
		"head": "start",
		"labels": [],
	},
	"candidate": {"id": "a-b", "file": "configs/nvidia-master.yaml", "keys": ["demo"], "image": "vllm/vllm:v2@sha256:0"},
	"commits": [commit("start", "start")],
	"runs": [],
	"records": [record("start", "start", {})],
	"reports": [],
	"waivers": {"now": now, "author": "Klaud-Cold", "heads": ["entry"], "comments": []},
	"evidence": {
		"findings": [],
		"changelog": {"file": "perf-changelog.yaml", "has_entry": false},
		"main": {"sha": "main", "conflicts": [], "changes_inputs": false},
		"knobs": {"values": [{"file": "r.yaml", "at": "k", "value": 0.94}], "obstacles": []},
	},
}

# As it is before the engine has a record on it.
stranger := object.union(opened, {"records": []})

smoked := object.union(opened, {"runs": [green(1, "smoke", "start")]})

entered := object.union(push(smoked, commit("entry", "changelog")), {"evidence": {"changelog": {"has_entry": true}}})

swept := object.union(entered, {
	"pull": {"labels": ["full-sweep-fail-fast"]},
	"runs": [green(1, "smoke", "start"), green(2, "sweep", "entry")],
	"evidence": {"sweep": {"run": 2, "uncovered": [], "findings": []}},
})

regressed := object.union(swept, {"evidence": {"sweep": {"findings": [error]}}})

running := object.union(opened, {"runs": [run(1, "smoke", "start", "", [job("", true)])]})

failed(classes) := ended(opened, "failure", [failed_job(class) | some class in classes])

preempted := ended(opened, "cancelled", [job("cancelled", true), job("cancelled", false)])

starved := ended(opened, "cancelled", [job("cancelled", false)])

# A smoke run of the head has ended.
ended(base, conclusion, jobs) := object.union(base, {"runs": [run(1, "smoke", base.pull.head, conclusion, jobs)]})

push(base, new) := object.union(base, {"pull": {"head": new.sha}, "commits": array.concat(base.commits, [new])})

note(base, records) := object.union(base, {"records": array.concat(base.records, records)})

label(base, name) := object.union(base, {"pull": {"labels": array.concat(base.pull.labels, [name])}})

at_attempt(base, number) := json.patch(base, [{"op": "replace", "path": ["runs", 0, "attempt"], "value": number}])

# Earlier attempts of run 1 were lost to these causes, and answered by that action.
after(base, action, causes) := at_attempt(
	note(base, [record(action, base.pull.head, {"run": 1, "attempt": i + 1, "cause": cause}) | some i, cause in causes]),
	count(causes) + 1,
)

# Repairs that landed before the current head: a direction for ours, "external" for a push.
repaired(base, ways) := object.union(base, {"records": array.concat(
	[_repair(i, way) | some i, way in ways],
	base.records,
)})

_repair(i, "external") := record("repair", sprintf("old%d", [i]), {"external": true})

_repair(i, way) := record("repair", sprintf("old%d", [i]), {"direction": way}) if way != "external"

paused(base, action, outcome) := note(base, [record(action, base.pull.head, {"outcome": outcome, "waivers": digest})]) if {
	# regal ignore:with-outside-test-context
	digest := data.klaud.lifecycle.facts.waivers with input as base
}

waived(base, by) := object.union(base, {"waivers": {"comments": [{
	"rule": "results/throughput",
	"reason": "Known.",
	"by": by,
	"permission": "write",
	"edited": false,
	"head": "entry",
	"created_at": now,
}]}})

# The winner in short: "rule action", then the outcome if there is one.
verdict(snapshot) := trim_space(concat(" ", [trim_prefix(winner.rule, "lifecycle/"), winner.action, decision.outcome])) if {
	# regal ignore:with-outside-test-context
	decision := data.klaud.lifecycle.decision with input as snapshot
	winner := decision.proposals[0]
}

# regal ignore:with-outside-test-context
steps(snapshot) := found if found := data.klaud.lifecycle.plan.steps with input as snapshot
