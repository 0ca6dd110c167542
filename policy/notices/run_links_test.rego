package klaud.notices.run_links_test

import data.klaud.conversation.given_test as given
import data.klaud.notices.run_links

_marker := "<!-- inferencex-unofficial-run-visualizer -->\n"

test_which_run_is_linked[name] if {
	sweeps := [given.sweep(30, {"setup": "skipped"}), given.sweep(20, {"setup": "success"}), given.sweep(10, given.green)]

	some name, [author, start, run, want] in {
		"a lower run": ["github-actions[bot]", _marker, 10, [20]],
		"the same run": ["github-actions[bot]", _marker, 20, []],
		"a higher run": ["github-actions[bot]", _marker, 100, []],
		"upstream's older comment": ["github-actions[bot]", "see unofficial run visualizer at ", 20, []],
		"a pasted marker": ["stranger", _marker, 100, [20]],
	}

	comment := given.post(1, author, sprintf("%s?unofficialRun=%d", [start, run]))
	effects := run_links.effects with input as given.pull({"sweeps": sweeps, "comments": [comment]})
	[effect.values.run | some effect in effects] == want
}
