# METADATA
# title: The generator of jobs takes the smoke run's command
# description: |
#   Compares the subcommand and the flags in `lifecycle.smoke.inputs` with those that the repository's Python
#   program declares. It does not tell the flags of one subcommand from those of another.
# schemas:
#   - input: schema.setup
# custom:
#   zh:
#     title: 作业生成器接受冒烟测试的命令
#     description: 将 `lifecycle.smoke.inputs` 中的子命令和参数与仓库的 Python 程序所声明的进行比较。它不区分参数属于哪个子命令。
package klaud.rules.setup.smoke_command

import data.klaud.setup

findings contains {"text": _text(option), "values": values, "file": min(files)} if {
	some name, files in setup.generators
	some option in setup.unknown_options[name]
	values := {"flag": setup.flag_of(option), "input": name, "command": setup.fitted_command(name)}
}

findings contains {"text": "setup.unknown-subcommand", "values": values, "file": min(files)} if {
	some name, files in setup.generators
	verb := setup.smoke_commands[name].verb
	known := {command | some file in files; some command in input.programs[file].commands}
	count(known) > 0
	not verb in known

	values := {"verb": verb, "input": name, "known": sort(known)}
}

_text(option) := "setup.essential-flag" if {
	setup.is_essential(option)
} else := "setup.unknown-flag"
