# METADATA
# title: A change to the power model lists the steps of its port
# description: |
#   The dashboard holds a TypeScript port of power_model/. Finds a pull request that changes that
#   folder, other than its Markdown, and whose body lacks one of the four steps that update the port.
#   Dependabot and reverts are exempt.
package klaud.rules.text.port_steps

import data.klaud.lib.text

findings contains {"text": "text.port-steps", "values": {"steps": missing}, "file": min(paths)} if {
	text.applies

	paths := {file.path | some file in input.files; startswith(file.path, data.settings.text.port.folder); not endswith(file.path, ".md")}
	count(paths) > 0

	visible := regex.replace(input.pull.body, `(?s)<!--.*?(-->|$)`, "")
	missing := [object.filter(step, ["en", "zh"]) | some step in data.settings.text.port.steps; not regex.match(step.pattern, visible)]
	missing != []
}
