# METADATA
# title: Commit subjects are conventional and in English
# description: |
#   Finds a commit whose subject is not "type(scope): summary" in English. Merges, reverts and
#   fix-ups, whose subject git writes, are exempt. Most merged commits break this, so it is off.
# custom:
#   zh:
#     title: 提交标题使用英文并符合约定格式
#     description: "发现标题不是英文 \"type(scope): summary\" 格式的提交。合并、回退和 fixup 提交的标题由 git 生成，不受此限。大多数已合并的提交不符合此规则，因此默认关闭。"
package klaud.rules.text.commit_subject

findings contains {"text": "text.commit-subject", "values": {"sha": substring(commit.sha, 0, 7), "subject": subject}} if {
	some commit in input.commits
	subject := split(commit.message, "\n")[0]
	not regex.match(`^(Merge |Revert "|Reapply "|(fixup|squash|amend)! )`, subject)
	not _follows(subject)
}

_follows(subject) if {
	regex.match(data.settings.text.commit_subject, subject)
	not regex.match(data.settings.changelog.not_english, subject)
}
