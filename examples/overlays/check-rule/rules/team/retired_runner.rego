# METADATA
# title: No config moves to a retired runner
# description: A new or changed config asks for a runner in custom.retired_runners, where its jobs would wait forever.
package klaud.rules.team.retired_runner

findings contains finding if {
	some key, config in input.configs
	config.changed
	config.head.value.runner in data.settings.custom.retired_runners

	finding := {
		"message": {"en": "{runner} is being retired", "zh": "{runner} 即将下线"},
		"help": {"en": "pick another runner from runners.yaml", "zh": "请从 runners.yaml 中另选一个运行器"},
		"values": {"runner": config.head.value.runner},
		"file": config.file,
		"path": [key, "runner"],
		"configs": [key],
	}
}
