package klaud.conversation.runs_test

import data.klaud.conversation.given_test as given
import data.klaud.conversation.runs

test_passed[name] if {
	some name, [jobs, want] in {
		"both kinds": [given.green, {"benchmark", "eval"}],
		"one job does both": [{"single-node 8k1k / p3 | dsr1 c4 | eval": "success"}, {"benchmark", "eval"}],
		"only the canary": [{"canary / c4": "success", "agentic / c8": "skipped"}, set()],
		"only the collectors": [{"collect-evals / collect-evals": "success", "eval /": "skipped"}, set()],
		"one failed": [object.union(given.green, {"agentic / c8": "failure"}), set()],
		"a helper failed": [object.union(given.green, {"compare-results": "failure"}), {"benchmark", "eval"}],
	}

	runs.passed(given.sweep(1, jobs)) == want
}

test_started[name] if {
	some name, [jobs, labels, want] in {
		"setup passed": [{"setup": "success"}, [], 1],
		"setup was skipped": [{"setup": "skipped"}, ["full-sweep-enabled"], 0],
		"no setup job, and a label": [{"build": "success"}, ["full-sweep-enabled"], 1],
		"no setup job, and no label": [{"build": "success"}, [], 0],
	}

	count(runs.started) == want with input as object.union(given.pull({"sweeps": [given.sweep(1, jobs)]}), {"pull": {"labels": labels}})
}
