# METADATA
# title: The bot can find its smoke runs
# description: |
#   GitHub does not show the inputs of a run, so the bot finds its own by a key in the title. The smoke workflow's
#   `run-name:` must show the input that holds that key.
package klaud.rules.setup.smoke_title

import data.klaud.setup

findings contains {"text": "setup.run-name", "values": {"input": min(_keys)}, "file": setup.found.smoke, "path": ["run-name"]} if {
	setup.declared_inputs

	title := json.marshal(object.get(input.workflows[setup.found.smoke].value, "run-name", ""))
	count(_keys & {word | some word in regex.find_n(`[\w-]+`, title, -1)}) == 0
}

_keys contains name if {
	some name, value in setup.smoke_inputs
	contains(value, "{run_key}")
	name in object.keys(setup.declared_inputs)
}
