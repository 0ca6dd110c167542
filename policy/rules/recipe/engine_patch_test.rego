package klaud.rules.recipe.engine_patch_test

import data.klaud.lib.given_recipes_test as given
import data.klaud.rules.recipe.engine_patch as rule

test_lines[text] if {
	some text, want in {
		`(cd /src && git apply fix.patch)`: 1,
		`git -C /src apply -p1 "$FIX"`: 1,
		`curl "$URL" | patch -d /src -p1`: 1,
		`patch vllm.py < fix.diff`: 1,
		`sed -i '417d' /usr/lib/python3/dist-packages/vllm/a.py`: 1,
		`cp a.py "$VENV/site-packages/vllm/a.py"`: 1,
		`cp a.py "${SITE_PACKAGES}/vllm/a.py"`: 1,
		`patch vllm.py fix.patch`: 1,
		`cat > /sgl-workspace/sglang/a.py <<END`: 1,
		`TARGET=/sgl-workspace/sglang/python/a.py`: 1,
		`spec = importlib.util.find_spec("vllm")`: 1,
		`pip install git+https://example.com/fork/vllm.git@fix`: 1,
		`pip install --no-deps sglang==0.5.1`: 1,
		`echo "applied with git apply"`: 0,
		`git -C /sgl-workspace/sglang fetch origin`: 0,
		`export LD_LIBRARY_PATH=/opt/site-packages/mooncake:$A`: 0,
		`cp /opt/site-packages/vllm/a.py /tmp/a.py`: 0,
		`sed -i s/a/b/ "$CONFIG_FILE"`: 0,
		`pip install aiperf vllm-router`: 0,
		`git show a -- src/srtctl/a.sh | git apply -`: 0,
		`dispatch -p1`: 0,
	}

	got := rule.findings with input as given.file("f", [text])
	count(got) == want
}

test_a_file_has_one_finding_at_its_first_line if {
	got := rule.findings with input as given.file("f", ["true", "patch -p1 <a", "git apply b"])
	[finding.line | some finding in got] == [2]
}

test_a_continued_command if {
	got := rule.findings with input as given.file("f", ["true", `sed -i s/a/b/ \`, "  /opt/site-packages/vllm/a.py"])
	[finding.line | some finding in got] == [3]
}

test_a_patch_file if count(rule.findings) == 1 with input as given.file("benchmarks/fix.patch", [])

test_waiver[name] if {
	some name, case in {
		"its own": ["inferencex-e2e/docs/waiver/7.md", "added", [], 0],
		"of another pull request": ["docs/waiver/8.md", "added", [], 1],
		"any without a pull request": ["docs/waiver/8.md", "added", ["pull"], 0],
		"a placeholder": ["docs/waiver/XXXX.md", "added", ["pull"], 1],
		"deleted": ["docs/waiver/7.md", "deleted", [], 1],
	}

	change := object.union(given.file("f", ["git apply a"]), {"files": [{"path": case[0], "status": case[1]}]})
	got := rule.findings with input as object.remove(change, case[2])
	count(got) == case[3]
}

test_a_config_has_one_finding_for_its_settings if {
	side := given.with_settings([["A=1", "HOOK=/a/sitecustomize.py"], ["TARGET=/sgl-workspace/sglang/a.py"]])
	got := rule.findings with input as given.created(side)
	[array.slice(finding.path, 5, 9) | some finding in got] == [[0, "decode", "additional-settings", 1]]
}
