package klaud.rules.config.duplicate_point_test

import data.klaud.lib.given_test as given
import data.klaud.rules.config.duplicate_point as rule

test_findings[name] if {
	some name, case in {
		"another tp": [[_row], [_row, {"tp": 4, "conc-list": [4, 8]}], set()],
		"another recipe": [[_row], [_row, object.union(_row, {"srt-recipe": "b.yaml"})], set()],
		"the same row": [[_row], [_row, _row], {[1, {4, 8}]}],
		"a default written out": [[_row], [_row, object.union(_row, {"ep": 1})], {[1, {4, 8}]}],
		"a range that overlaps": [[_row], [_row, {"tp": 8, "conc-start": 8, "conc-end": 32}], {[1, {8}]}],
		"within a list": [[_row], [{"tp": 8, "conc-list": [4, 8, 4]}], {[0, {4}]}],
		"a renamed recipe": [[_row, _row], [object.union(_row, {"srt-recipe": "b.yaml"}), object.union(_row, {"srt-recipe": "b.yaml"})], set()],
		"as on the base": [[_row, _row], [{"tp": 4, "conc-list": [4]}, _row, _row], set()],
	}

	got := rule.findings with input as given.change({"configs": {"a": given.edited(_side(case[0]), _side(case[1]))}})
	{[finding.path[5], finding.values.concs] | some finding in got} == case[2]
}

test_a_new_config_is_judged if {
	got := rule.findings with input as given.change({"configs": {"a": given.created(_side([_row, _row]))}})
	given.summary(got) == ["config.duplicate-point!"]
}

_row := {"tp": 8, "conc-list": [4, 8]}

_side(rows) := given.side({"scenarios": {"fixed-seq-len": [{"isl": 8192, "osl": 1024, "search-space": rows}]}}, {})
