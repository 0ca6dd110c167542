package klaud.setup_test

import data.klaud.setup

test_a_dropped_flag_takes_its_values_along if {
	inputs := {"command": "test-config --config-keys {keys} --scenario-type a b --conc=4 --smoke"}

	setup.fitted_command("command") == "test-config --config-keys {keys} --smoke" with input as healthy
		with data.settings.lifecycle.smoke.inputs as inputs
}

test_another_programs_flag_does_not_count if {
	repository := edited([
		drop(["programs", "tools/generate.py", "flags", 2]),
		put(["programs", "tools/other.py"], {"commands": [], "flags": ["--smoke"]}),
	])

	setup.unknown_options == {"generate-cli-command": {"--smoke"}} with input as repository
}
