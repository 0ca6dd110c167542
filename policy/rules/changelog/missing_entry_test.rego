package klaud.rules.changelog.missing_entry_test

import data.klaud.lib.given_test as given
import data.klaud.rules.changelog.missing_entry as rule

test_findings[name] if {
	some name, case in {
		"new config": [{"configs": {"a": given.created(given.plain)}}, ["changelog.missing-config!"]],
		"image": [_bump, ["changelog.missing-image!"]],
		"new point": [_to(given.side({}, {"conc-list": [4, 8, 16]})), ["changelog.missing-point!"]],
		"changed point": [_to(given.side({}, {"ep": 8})), ["changelog.missing-point!"]],
		"removed point": [_to(given.side({}, {"conc-list": [4]})), ["changelog.missing-fewer-points"]],
		"a default written out": [_to(given.side({"disagg": false}, {"ep": 1})), []],
		"the same points as a range": [_to(given.side({}, {"conc-list": [], "conc-start": 4, "conc-end": 8})), []],
		"recipe": [_recipe({"name": "x", "seqs": 8}), ["changelog.missing-recipe"]],
		"recipe renamed": [_recipe({"name": "y", "seqs": 4}), []],
		"named": [object.union(_bump, {"changelog": {"added": [given.entry({})]}}), []],
		"named for another scenario": [
			object.union(_bump, {"changelog": {"added": [given.entry({"scenario-type": ["agentic-coding"]})]}}),
			["changelog.missing-scenario"],
		],
		"draft": [object.union(_bump, {"pull": {"draft": true}}), ["changelog.missing-image"]],
		"change of layout": [object.union(_bump, {"base_layout": "root"}), ["changelog.missing-image"]],
		"its entry is unreadable": [object.union(_bump, {"configs": {"a": {"maybe_named": true}}}), []],
		"another entry is unreadable": [object.union(_bump, {"changelog": {"entries_known": false}}), ["changelog.missing-image!"]],
		"another master is unreadable": [object.union(_bump, {"configs_known": false}), ["changelog.missing-image!"]],
		"invalid on the base": [
			object.union(_to(given.plain), {"configs": {"a": {"uncompared_edit": {"path": []}}}}),
			["changelog.missing-edit!"],
		],
		"revert": [object.union(_bump, {"pull": {"title": "Revert"}, "changelog": {"history": [given.old("removed", "")]}}), []],
		"another image in a revert": [object.union(_bump, _revert_of_b), ["changelog.missing-image!"]],
		"another point in a revert": [object.union(_to(given.side({}, {"ep": 8})), _revert_of_b), ["changelog.missing-point"]],
		"revert of a broken entry": [object.union(_bump, {"pull": {"title": "Revert"}, "changelog": {"lost_configs": ["a"]}}), []],
		"removal of a broken entry": [object.union(_bump, {"changelog": {"lost_configs": ["a"]}}), ["changelog.missing-image!"]],
		"a title alone": [object.union(_bump, {"pull": {"title": "Revert"}}), ["changelog.missing-image!"]],
		"removed": [_removal, ["changelog.missing-removal"]],
		"removed where no entry can say so": [object.union(_removal, {"layout": "root", "base_layout": "root"}), []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_to(head) := {"configs": {"a": given.edited(given.plain, head)}}

_bump := _to(given.side({"image": "vllm/vllm:2"}, {}))

_revert_of_b := {
	"pull": {"title": "Revert"},
	"changelog": {"history": [object.union(given.old("removed", ""), {"configs": ["b"]})]},
}

_removal := {"configs": {"a": {"file": "master.yaml", "changed": true, "base": given.plain}}}

_recipe(value) := {"configs": {"a": given.edited(given.running(given.plain, {"name": "x", "seqs": 4}), given.running(given.plain, value))}}

test_why_a_finding_is_lowered[name] if {
	recipe := _recipe({"name": "x", "seqs": 8})
	some name, [fields, want] in {
		"image": [_bump, set()],
		"recipe": [recipe, {"recipe"}],
		"recipe on a draft": [object.union(recipe, {"pull": {"draft": true}}), {"recipe", "draft"}],
		"recipe in a revert": [object.union(recipe, _revert_of_b), {"recipe", "revert"}],
		"removed in a change of layout": [object.union(_removal, {"base_layout": "root"}), {"removal", "layout"}],
	}

	got := rule.findings with input as given.change(fields)
	{finding.lowered_by | some finding in got} == {want}
}
