package klaud.lib.row_settings_test

import data.klaud.lib.given_recipes_test as rows
import data.klaud.lib.given_test as given
import data.klaud.lib.row_settings

_one := rows.with_settings([["B=1", "A=1"]])

test_added[name] if {
	some name, [configs, want] in {
		"a new config": [{"a": given.created(_one)}, [[0, 1]]],
		"a new setting": [{"a": given.edited(rows.with_settings([["B=1"]]), _one)}, [[0, 1]]],
		"a new value": [{"a": given.edited(rows.with_settings([["A=2"]]), _one)}, [[0, 1]]],
		"a second row": [{"a": given.edited(_one, rows.with_settings([["B=1", "A=1"], ["A=1"]]))}, [[1, 0]]],
		"a row before it": [{"a": given.edited(_one, rows.with_settings([["B=2"], ["B=1", "A=1"]]))}, []],
		"another edit of its row": [{"a": given.edited(_one, rows.with_settings([["A=1"]]))}, []],
		"a new image": [{"a": given.edited(_one, object.union(_one, {"value": {"image": "vllm/vllm:2"}}))}, []],
		"a new key": [{"a": given.created(_one), "b": {"file": "master.yaml", "changed": true, "base": _one}}, []],
		"a base without a value": [{"a": object.union(given.created(_one), {"base": {"image": ""}})}, []],
	}

	got := row_settings.added(`^A=`) with input as given.change({"configs": configs})
	[[one.path[5], one.path[8]] | some one in got] == want
}
