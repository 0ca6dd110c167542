# METADATA
# title: Speculative decoding is measured with the chat template
# description: |
#   Raw prompts give an acceptance length that real traffic does not have. Finds a speculative row whose
#   script runs the fixed-length client without a chat template flag, or whose YAML recipe turns the template
#   off. The flag may come through a variable or an array, but not a comment.
# custom:
#   zh:
#     title: 投机解码须使用对话模板进行测量
#     description: 查找客户端未应用对话模板的投机解码配方。
package klaud.rules.recipe.chat_template

import data.klaud.lib.runs

findings contains finding if some finding in runs.findings(_faults)

_faults contains {"run": run, "text": "recipe.chat-template", "values": {}, "at": clients[0]} if {
	some run in _speculative
	commands := run.use.shell.commands
	clients := [command | some command in commands; _is_client(command)]
	not _passes_flag(commands)
}

_faults contains {"run": run, "text": "recipe.chat-template-off", "values": {"field": field}, "at": {"path": path}} if {
	some run in _speculative
	some field in _settings.fields
	path := split(field, ".")
	lower(sprintf("%v", [object.get(run.variant.value, path, true)])) in {"false", "0"}
}

_settings := data.settings.recipe_rules.chat_template

_speculative := [run | some run in runs.changed; not run.for_evals; _speculates(run)]

_speculates(run) if run.row["spec-decoding"] != "none"

_speculates(run) if {
	some server in run.servers
	server.set.speculation
}

_speculates(run) if runs.script_values(run, "speculation") != []

_is_client(command) if {
	not command.words[0] in {"echo", "printf"}
	some word in command.words
	regex.match(_settings.client, word)
}

# Any command but echo may be a function that hands its arguments to the client.
# One that starts with a flag has lost the backslash of the line before it.
_passes_flag(commands) if {
	some command in commands
	not regex.match(`^(?:echo$|printf$|-)`, command.words[0])
	regex.match(_settings.flag, concat(" ", command.words))
}

_passes_flag(commands) if {
	some command in commands
	some variable in command.assigns
	regex.match(_settings.flag, concat(" ", variable.words))

	some user in commands
	regex.match(sprintf(`\$\{?%s\b`, [variable.name]), runs.script_text(user))
}
