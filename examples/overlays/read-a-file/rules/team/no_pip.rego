# METADATA
# title: Benchmark scripts install no packages
# custom:
#   reads_changed: ["**/benchmarks/**/*.sh"]
package klaud.rules.team.no_pip

findings contains finding if {
	some path, file in input.contents
	some added in file.added
	regex.match(`^[^#]*\bpip3? install\b`, added.text)

	finding := {
		"message": {"en": "put this package in the image", "zh": "请将该软件包放入镜像"},
		"file": path,
		"line": added.line,
	}
}
