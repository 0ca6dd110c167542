# METADATA
# title: The change passes check
# description: |
#   Refuses a start whose commit, title or body has an error that check would report on the draft.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 修改能通过 check
#     description: 如果提交、标题或正文含有 check 会在草稿 PR 上报告的错误，则拒绝启动。
package klaud.rules.start.check_fails

findings contains object.union(place, {"text": "start.check-fails", "values": values}) if {
	some found in input.findings
	place := object.filter(found, ["file", "line", "column", "configs"])
	values := {"rule": found.rule, "message": found.message, "message_zh": object.get(found, "message_zh", found.message)}
}
