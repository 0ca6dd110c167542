# METADATA
# title: Each single-node point has a recipe variant
# description: |
#   Finds a single-node point for which no variant of its recipe has a fitting benchmark.env.CONC
#   and KV_OFFLOADING. InferenceX also matches on parallelism and speculation, which this rule does
#   not.
# custom:
#   zh:
#     title: 每个单节点测试点都有配方变体
#     description: |
#       发现某个单节点测试点的配方中，没有任何变体的 benchmark.env.CONC 和 KV_OFFLOADING 与之相符。
#       InferenceX 还会匹配并行方式和投机解码，此规则不检查这两项。
package klaud.rules.recipe.variant

import data.klaud.lib.points

findings contains finding if {
	some key, config in input.configs
	config.head.value.multinode == false

	rows := {array.concat([sprintf("%v", [step]) | some step in item.path], ["srt-recipe"]): item.row |
		some item in points.rows(config.head.value)
	}

	some use in config.head.recipes
	use.variants != []
	row := rows[use.path]

	unmatched := [conc | some conc in points.concurrencies(row); not _has_variant(use, row, conc)]
	unmatched != []

	finding := {
		"text": "recipe.no-variant", "values": {"file": use.file, "concurrencies": unmatched},
		"file": config.file, "path": array.concat([key], use.path), "configs": [key],
	}
}

_has_variant(use, row, conc) if {
	some variant in use.variants
	every name, wanted in {"CONC": conc, "KV_OFFLOADING": object.get(row, "kv-offloading", "none")} {
		sprintf("%v", [object.get(variant.value, ["benchmark", "env", name], wanted)]) == sprintf("%v", [wanted])
	}
}
