# METADATA
# title: A patch to the engine has a waiver
# description: |
#   The image must run as it is shipped. Finds a new .patch or .diff file, and an added line that applies a
#   patch, edits or replaces an installed package, or installs another build of the engine. The change may
#   have them if it also has docs/waiver/NUMBER.md, named after its pull request.
# custom:
#   reads_changed:
#     - "**/{benchmarks,configs/srt-recipes}/**/*.{sh,slurm,sbatch,py,yaml,yml}"
#     - "**/{configs,runners}/**/*.sh"
#     - "!**/deprecated/**"
#   zh:
#     title: 修改引擎须有豁免文档
#     description: 查找修改推理引擎的新增文件和新增行，除非本次更改带有 docs/waiver/NUMBER.md。
package klaud.rules.recipe.engine_patch

import data.klaud.lib.patterns

findings contains object.union(first, {"values": {"number": object.get(input, ["pull", "number"], "NUMBER")}}) if {
	not _waived
	hits := patterns.lines("recipe/engine-patch") | patterns.paths("recipe/engine-patch")

	some place in {_place(hit) | some hit in hits}
	[_, first] := min([[object.filter(hit, ["line", "path"]), hit] | some hit in hits; _place(hit) == place])
}

# A file has one finding, and so has each config of a master.
_place(hit) := object.filter(hit, ["file", "configs"])

# Without a pull request its number is not known, so any new waiver counts.
_waived if {
	some file in input.files
	file.status != "deleted"
	number := regex.find_all_string_submatch_n(data.settings.recipe_rules.waiver, file.path, 1)[0][1]
	number == sprintf("%v", [object.get(input, ["pull", "number"], number)])
}
