package klaud.lifecycle.failures_test

import data.klaud.lifecycle.facts
import data.klaud.lifecycle.fixtures_test as f

guessed(class) := object.union(f.failed_job(class), {"failure": {"confident": false}})

sure(class) := object.union(f.failed_job(class), {"failure": {"confident": true}})

test_failures_by_confidence[name] if {
	some name, case in {
		"a confident class": [{"gpu-oom": "gpu-oom"}, [sure("gpu-oom")]],
		"a stored failure without the field": [{"gpu-oom": "gpu-oom"}, [f.failed_job("gpu-oom")]],
		"a guess": [{"unknown": "readiness"}, [guessed("readiness")]],
		"a guess beside a confident class": [{"infra": "infra"}, [guessed("incompatible"), sure("infra")]],
		"no cause beside a preemption": [{"preempted": "preempted"}, [guessed("unknown"), sure("preempted")]],
		"a guess is quoted before no cause": [{"unknown": "gpu-oom"}, [guessed("unknown"), guessed("gpu-oom")]],
		"a lost log": [{}, [f.job("failure", true)]],
	}

	[want, jobs] := case
	failures := facts.failures with input as f.ended(f.opened, "failure", jobs)
	{class: job.name | some class, job in failures} == want
}
