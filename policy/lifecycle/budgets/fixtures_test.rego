# Snapshots with times and sizes, for the tests of waits and GPU hours.
package klaud.lifecycle.budget_fixtures_test

import data.klaud.lifecycle.fixtures_test as f

ago(minutes) := time.format(time.parse_rfc3339_ns(f.now) - (minutes * 60000000000))

# A job that ran for some minutes and ended ten minutes ago.
took(name, conclusion, minutes) := object.union(
	f.job(conclusion, true),
	{"name": name, "started_at": ago(minutes + 10), "ended_at": ago(10)},
)

running(name, minutes) := object.union(f.job("", true), {"id": minutes, "name": name, "started_at": ago(minutes)})

# One smoke point and two sweep points: 32 GPUs, so 384 GPU hours.
planned(base) := object.union(base, {"evidence": {"planned": {
	"smoke": [{"conc": 1, "workers": 1, "gpus": 8}],
	"sweep": [{"conc": 1, "workers": 1, "gpus": 8}, {"conc": 64, "workers": 2, "gpus": 16}],
}}})

capacity(base, verdict) := object.union(base, {"evidence": {"capacity": verdict}})

# Each wait is its cause and how many minutes ago it began.
waited(base, waits) := f.note(base, [f.record("wait", base.pull.head, {"cause": wait[0], "time": ago(wait[1])}) | some wait in waits])

# regal ignore:with-outside-test-context
answer(snapshot) := found if found := data.klaud.lifecycle.answer with input as snapshot

records(snapshot) := [step.record | some step in answer(snapshot).steps]
