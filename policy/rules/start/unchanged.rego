# METADATA
# title: The image is new
# description: |
#   Refuses an image that one of the configs uses already, in either spelling of its registry.
package klaud.rules.start.unchanged

findings contains finding if {
	some config in input.configs
	replace(config.image, "#", "/") == replace(input.image, "#", "/")

	finding := {
		"text": "lifecycle.start.unchanged", "values": {"key": config.key, "image": input.image},
		"file": config.file, "line": config.line, "configs": [config.key],
	}
}
