package klaud.rules.text.collapsed_chinese_test

import data.klaud.lib.given_test as given
import data.klaud.rules.text.collapsed_chinese as rule

test_findings[name] if {
	some name, case in {
		"collapsed": ["<details>\n<summary><b>中文</b></summary>\n\n新增配置\n</details>", "current", 0],
		"in view": ["## 中文说明\n新增配置", "current", 1],
		"open": ["<details open><summary>中文</summary>新增配置</details>", "current", 1],
		"in a template's comment": ["<!-- <details><summary>中文</summary> -->新增配置", "current", 1],
		"root layout": ["新增配置", "root", 0],
	}

	pull := {"body": case[0], "prose": [{"kind": "text", "text": "新增配置"}]}
	got := rule.findings with input as given.change({"layout": case[1], "pull": pull})
	count(got) == case[2]
}

test_a_body_without_chinese_is_left_to_another_rule if {
	count(rule.findings) == 0 with input as given.change({})
}
