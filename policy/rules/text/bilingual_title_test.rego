package klaud.rules.text.bilingual_title_test

import data.klaud.lib.given_test as given
import data.klaud.rules.text.bilingual_title as rule

test_findings[name] if {
	some name, case in {
		"spaced": [_titled("Bump it / 升级"), []],
		"unspaced": [_titled("Bump it/升级"), []],
		"full-width": [_titled("Bump it／升级"), []],
		"slashes in both halves": [_titled("Tune TP8/EP1 / 调优 TP8/EP1"), []],
		"capitals": [_titled("FIX CI / 修复"), []],
		"English that quotes Chinese": [_titled("Fix the 中文 link / 修复链接"), []],
		"one character": [_titled("Bump it / 升"), ["text.title!"]],
		"no slash": [_titled("Bump it 升级"), ["text.title!"]],
		"English only": [_titled("Bump it / B200"), ["text.title!"]],
		"Chinese first": [_titled("升级镜像 / Bump the image"), ["text.title!"]],
		"Chinese with a slash": [_titled("[Klaud Cold] 调优 TP8/EP1 的配置"), ["text.title!"]],
		"a name with a slash": [_titled("TP8/EP1 配置更新"), ["text.title!"]],
		"Chinese twice": [_titled("[Klaud Cold] 升级镜像 / 调整配方"), ["text.title!"]],
		"revert": [_titled("revert: the bump"), []],
		"draft": [{"pull": {"draft": true}}, ["text.title"]],
		"dependabot": [{"pull": {"author": "dependabot[bot]"}}, []],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_titled(title) := {"pull": {"title": title}}
