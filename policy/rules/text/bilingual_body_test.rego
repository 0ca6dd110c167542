package klaud.rules.text.bilingual_body_test

import data.klaud.lib.given_test as given
import data.klaud.rules.text.bilingual_body as rule

test_findings[name] if {
	some name, case in {
		"both": [_body(["Fix typo.", "修复。"], []), []],
		"one word": [_body(["Rebase.", "变基。"], []), []],
		"one line": [_body(["Fix typo / 修复错别字"], []), []],
		"after a marker": [_body(["Fix the typo now please 中文：修复错别字"], []), []],
		"empty": [{}, ["text.body-english-chinese!"]],
		"bare markers": [_body(["Fix typo.", "中文说明：", "说明"], []), ["text.body-chinese!"]],
		"headings": [_body(["Fix typo."], ["中文说明", "测试计划"]), ["text.body-chinese!"]],
		"a long heading": [_body(["Fix typo."], ["修复文档中的错别字"]), []],
		"names in Chinese": [_body(["将 CUDA graph capture 用于 SGLang 镜像。"], []), ["text.body-english!"]],
		"a footer": [_body(["修复错别字。", "🤖 Generated with a coding tool"], ["Summary"]), ["text.body-english!"]],
		"draft": [{"pull": {"draft": true}}, ["text.body-english-chinese"]],
		"revert": [{"pull": {"title": "Revert it"}}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_body(lines, labels) := {"pull": {"prose": array.concat(
	[{"kind": "label", "text": text} | some text in labels],
	[{"kind": "text", "text": text} | some text in lines],
)}}
