package klaud.lib.patterns_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.lib.patterns

test_comments_do_not_count[text] if {
	some text, want in {"# set -u": 0, "run # then set -u": 0, "set -u # strictly": 1, `echo "a #1"; set -u`: 1, "n=${#a}; set -u": 1}

	got := patterns.lines("script/nounset") with input as given.file("f", [text])
	count(got) == want
}

test_a_moved_line_is_not_new if {
	change := json.patch(given.file("f", ["set -u", "set -eu"]), [{"op": "replace", "path": "contents/f/added/0/moved", "value": true}])
	got := patterns.lines("script/nounset") with input as change
	got == {{"text": "script.nounset", "values": {"found": "set -eu"}, "file": "f", "line": 2}}
}

test_a_newer_rule_leaves_the_root_layout_alone if {
	change := object.union(given.file("runners/launch_a.sh", ["set -u", "mkdir /workspace/a"]), {"layout": "root"})

	patterns.lines("script/nounset") == set() with input as change
	patterns.paths("files/launcher") == set() with input as change
	count(patterns.lines("script/workspace")) == 1 with input as change
}

test_a_modified_file_is_not_new if {
	change := {"layout": "current", "files": [{"path": "runners/launch_a.sh", "status": "modified"}]}
	patterns.paths("files/launcher") == set() with input as change
}

test_a_rows_settings_are_lines[rule] if {
	path := ["a", "scenarios", "fixed-seq-len", 0, "search-space", 1, "decode", "additional-settings", 1]
	quiet := ["SYNTHETIC_ACCEPTANCE=true", "SGLANG_NVFP4_CKPT_FP8_NEXTN_MOE=0", "PYTHONPATH=/opt/site-packages/a"]
	some rule, setting in {
		"recipe/acceptance": "SYNTHETIC_ACCEPTANCE_LENGTH=2.49",
		"recipe/draft-precision": "SGLANG_GLM_NEXTN_MOE_PTPC=1",
		"recipe/engine-patch": "TARGET=/sgl-workspace/sglang/a.py",
		"recipe/lead": "SRTCTL_SETUP_SCRIPT=fixes.sh",
		"script/fallback": "A=${NODES:-1}",
	}

	got := patterns.lines(rule) with input as given.created(given.with_settings([quiet, ["A=1", setting], [setting]]))
	[[finding.file, finding.path, finding.configs] | some finding in got] == [["master.yaml", path, ["a"]]]
}
