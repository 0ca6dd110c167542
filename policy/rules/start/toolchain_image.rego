# METADATA
# title: The image holds the engine
# description: |
#   Refuses a config of a framework whose image is only a toolchain. Its recipe installs the engine, so
#   the sweep would measure the old engine again.
package klaud.rules.start.toolchain_image

findings contains finding if {
	some config in input.configs
	some framework in data.settings.start.toolchain_frameworks

	# A framework's name can join a router and an engine, as in dynamo-sglang.
	contains(sprintf("-%s-", [config.framework]), sprintf("-%s-", [framework]))

	finding := {
		"text": "start.toolchain-image", "values": {"key": config.key, "framework": framework},
		"file": config.file, "line": config.line, "configs": [config.key],
	}
}
