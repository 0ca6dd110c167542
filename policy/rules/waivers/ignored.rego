# METADATA
# title: A waiver comment does not count
# description: |
#   A comment asks to waive a finding but does not count, or it names no rule. The finding gives the
#   reason: the comment's author, an edit, or a newer commit.
# schemas:
#   - input: schema.waivers
# custom:
#   zh:
#     title: 豁免评论无效
#     description: 某条评论请求豁免的检查结果仍然有效，或该评论没有指定任何规则。此检查结果会说明评论无效的原因：作者不符、评论被编辑过，或已有更新的提交。
package klaud.rules.waivers.ignored

import data.klaud.waivers

# METADATA
# description: One finding for each comment that would have made a difference.
findings contains finding if {
	some comment in input.waivers.comments
	_matters(comment)

	finding := {
		"text": sprintf("waivers.ignored.%s", [waivers.objection(comment)]),
		"values": {
			"rule": comment.rule,
			"by": comment.by,
			"head": substring(comment.head, 0, 7),
			"command": data.settings.waivers.command,
		},
	}
}

_matters(comment) if {
	some finding in input.findings
	waivers.names(comment.rule, finding.rule)
	not waivers.excuse(finding)
}

_matters(comment) if {
	comment.rule == ""
	comment.head in input.waivers.heads
}
