# METADATA
# title: The image holds the engine
# description: |
#   Refuses a config of a framework whose image is only a toolchain. Its recipe installs the engine, so
#   the sweep would measure the old engine again.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 镜像中包含引擎
#     description: 拒绝镜像只是工具链的框架的配置。这类配置的引擎由配方安装，sweep 只会再次测量旧引擎。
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
