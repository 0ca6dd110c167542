package klaud.rules.changelog.append_only_test

import data.klaud.lib.given_test as given
import data.klaud.rules.changelog.append_only as rule

test_findings[name] if {
	some name, case in {
		"one more point": [_good, []],
		"not append-only": [{"changelog": {"added": [given.entry({})]}, "configs": {"a": given.created(given.plain)}}, []],
		"beside another entry": [object.union(_good, {"changelog": {"added": [_entry, given.entry({})]}}), ["append-only.mixed!"]],
		"an eval label": [object.union(_good, {"pull": {"labels": ["all-evals"]}}), ["append-only.label!"]],
		"another config": [object.union(_good, {"configs": {"b": given.created(given.plain)}}), ["append-only.other-config!"]],
		"a new config": [{"changelog": {"added": [_entry]}, "configs": {"a": given.created(given.plain)}}, ["append-only.new-config!"]],
		"nothing new": [_to(given.plain), ["append-only.nothing-new!"]],
		"a lost point": [_to(given.side({}, {"conc-list": [8, 16]})), ["append-only.lost-point!"]],
		"a new image": [_to(given.side({"image": "vllm/vllm:2"}, _more)), ["append-only.lost-point!"]],
		"a new scenario": [_to(given.side({"scenarios": {"agentic-coding": []}}, _more)), ["append-only.scenarios!"]],
		"a new topology": [_to(_with_row({"tp": 4, "conc-list": [4]})), []],
		"a new curve": [_to(_with_row({"tp": 8, "spec-decoding": "mtp", "conc-list": [4]})), ["append-only.new-curve!"]],
		"an unselected scenario": [
			object.union(_good, {"changelog": {"added": [given.entry({"append-only": true, "scenario-type": ["agentic-coding"]})]}}),
			["append-only.unselected!"],
		],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_entry := given.entry({"append-only": true})

_more := {"conc-list": [4, 8, 16]}

_to(head) := {"changelog": {"added": [_entry]}, "configs": {"a": given.edited(given.plain, head)}}

_good := _to(given.side({}, _more))

_with_row(row) := json.patch(given.plain, [{"op": "add", "path": "/value/scenarios/fixed-seq-len/0/search-space/-", "value": row}])
