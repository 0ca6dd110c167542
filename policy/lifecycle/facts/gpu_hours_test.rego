package klaud.lifecycle.gpu_hours_test

import data.klaud.lifecycle.budget_fixtures_test as b
import data.klaud.lifecycle.facts
import data.klaud.lifecycle.fixtures_test as f

test_gpus_of_a_job[name] if {
	some name, want in {
		"agentic / p3.500 | dsv4 fp4 b300 sgl TP4/EP4 c80 | eval-only": 4,
		"single-node 8k1k / p1.000 | glm5 fp8 h200 vllm TP4/PP2/DCP2/PCP2/DPA c8": 16,
		"multi-node 8k1k / p3.000 | dsr1 fp8 gb200 dyn-sgl 3P (TP4) x 2D (TP8/EP8/DPA) c4x8": 28,
		"multi-node agentic / p4.750 | dsv4 fp4 gb200 dynamo-vllm (TP8) mtp c64": 16,
		"multi-node agentic / p4.750 | dsv4 fp4 gb200 dynamo-vllm (TP8) mtp c1": 8,
		"multi-node agentic / p4.750 | dsv4 fp4 gb200 dynamo-vllm (TP32) mtp c640": 32,
		"a name without sizes": 12,
	}

	facts.job_gpus({"name": name}) == want with input as b.planned(f.opened)
}

test_gpus_when_nothing_tells if {
	facts.job_gpus({"name": "benchmark"}) == 8 with input as f.opened
}

hour(conclusion) := b.took("TP2 c1", conclusion, 60)

second_attempt(base, earlier) := json.patch(
	f.at_attempt(f.ended(base, "success", [hour("success")]), 2),
	[{"op": "add", "path": ["runs", 0, "earlier_attempts"], "value": [{"attempt": 1, "jobs": earlier}]}],
)

test_hours[name] if {
	some name, case in {
		"a live job until now": [3, f.ended(f.opened, "", [b.running("TP2 c1", 90), f.job("", false)])],
		"a copy is not charged again": [2, f.ended(f.opened, "success", [hour("success"), object.union(hour("success"), {"copied": true})])],
		"a hosted runner has no GPU": [0, f.ended(f.opened, "success", [object.union(hour("success"), {"labels": ["ubuntu-latest"]})])],
		"fail-fast is charged": [6, second_attempt(f.opened, [hour("failure"), hour("cancelled")])],
		"of a preempted attempt, only what passed": [2, f.ended(f.opened, "cancelled", [hour("success"), hour("cancelled")])],
		"the scheduler reran it": [4, second_attempt(f.opened, [hour("success"), hour("cancelled")])],
		"a preemption that failed the job": [2, second_attempt(f.after(f.failed([]), "rerun", ["preempted"]), [hour("failure")])],
		"a job that ran out of time": [4, second_attempt(f.after(f.failed([]), "retry", ["unknown"]), [hour("cancelled")])],
		"jobs without times": [0, f.swept],
	}

	[want, snapshot] := case
	facts.gpu_hours == want with input as snapshot
}
