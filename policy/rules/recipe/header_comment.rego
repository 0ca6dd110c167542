# METADATA
# title: No header comment is added to a recipe
# description: |
#   Under inferencex-e2e/, finds a comment that the change adds at the top of a YAML recipe, or directly
#   above one of its override blocks.
# custom:
#   reads_changed: ["**/srt-slurm-recipes/**/*.{yaml,yml}", "!**/deprecated/**"]
#   zh:
#     title: 不得为配方添加头部注释
#     description: 在 inferencex-e2e/ 下，查找配方顶部或 override 块上方新增的注释。
package klaud.rules.recipe.header_comment

import data.klaud.lib.change

findings contains {"text": "recipe.header-comment", "file": path, "line": min(lines)} if {
	change.newer_layout

	some path, file in input.contents
	headers := regex.find_n(`\A(\s*#.*\n)+|(?m)(^#.*\n)+(zip_)?override_`, file.text, -1)
	comments := {trim_space(line) | some header in headers; some line in split(header, "\n")}
	lines := [added.line | some added in file.added; not added.moved; startswith(added.text, "#"); trim_space(added.text) in comments]
}
