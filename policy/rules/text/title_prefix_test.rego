package klaud.rules.text.title_prefix_test

import data.klaud.lib.given_test as given
import data.klaud.rules.text.title_prefix as rule

test_findings[title] if {
	some title, found in {
		"Add a config / 新增配置": 0,
		"[AMD] [AgentX] Add TP8 / EP1 / [AMD][AgentX] 新增配置": 0,
		"[AMD] Add a config": 0,
		"[AMD] Add a config / 新增配置": 1,
		"[AMD][AgentX] Add a config／[AMD] 新增配置": 1,
	}

	got := rule.findings with input as given.change({"pull": {"title": title}})
	count(got) == found
}
