package klaud.fix_test

import data.klaud.fix
import data.klaud.lib.given_test as given

test_description[name] if {
	some name, case in {
		"image": [_bumped, ["Update the image from 1 to 2."]],
		"image and point": [
			given.edited(given.plain, given.side({"image": "vllm/vllm:2"}, {"tp": 4})),
			["Add or change benchmark points.", "Update the image from 1 to 2."],
		],
		"new config": [given.created(given.plain), ["Add the config, with the image vllm/vllm:1."]],
		"fewer points": [given.edited(given.plain, given.side({}, {"conc-list": [4]})), ["Remove benchmark points."]],
		"recipe": [given.edited(given.running(given.plain, {"a": 1}), given.running(given.plain, {"a": 2})), ["Change the recipe."]],
		"unchanged": [given.edited(given.plain, given.plain), []],
	}

	got := fix.plan with input as given.change({"configs": {"a": case[0]}, "entry_keys": ["a"]})
	got.entry.description == case[1]
	got.entries == {"a" | case[1] != []}
}

test_a_removal_alone_is_a_retired_entry if {
	got := fix.plan.entry with input as given.change({"configs": {"a": _removed}, "entry_keys": ["a"]})
	got == {"keys": {"a"}, "retired": true, "retired_keys": set(), "scenarios": [], "description": ["Retire the config."]}
}

test_a_removal_beside_a_bump_is_a_retired_key if {
	got := fix.plan.entry with input as given.change({"configs": {"a": _removed, "b": _bumped}, "entry_keys": ["a", "b"]})
	[got.keys, got.retired, got.retired_keys, got.scenarios] == [{"b"}, false, {"a"}, ["fixed-seq-len"]]
}

test_no_entry_is_added[name] if {
	some name, changelog in {
		"beside an append-only one": {"added": [given.entry({"append-only": true})]},
		"beside a link correction": {"history": [given.old("link", given.link)]},
	}

	got := fix.plan with input as given.change({"configs": {"b": _bumped}, "changelog": changelog})
	got.entries == set()
	count(got.left) == 1
}

test_a_rule_that_is_off_is_not_fixed if {
	settings := object.union(data.settings.rules, {"changelog/missing-entry": {"severity": "off"}})
	got := fix.plan with input as given.change({"configs": {"a": _bumped}}) with data.settings.rules as settings
	got.entries == set()
}

test_a_recipe_follows_only_a_config_that_changed[name] if {
	old := given.running(given.plain, {"model": {"container": "vllm/vllm:1"}})
	some name, case in {
		"config edited": [given.running(_bumped.head, {"model": {"container": "vllm/vllm:1"}}), {"a"}],
		"recipe edited": [given.running(given.plain, {"model": {"container": "vllm/vllm:2"}}), set()],
	}

	got := fix.plan with input as given.change({"layout": "root", "base_layout": "root", "configs": {"a": given.edited(old, case[0])}})
	got.recipes == case[1]
}

_bumped := given.edited(given.plain, given.side({"image": "vllm/vllm:2"}, {}))

_removed := {"file": "master.yaml", "changed": true, "base": given.plain}
