# METADATA
# title: A stacked append-only change contains its parent's head
# description: |
#   Append-only entries may add points to a curve that another open pull request introduces. The
#   change is then judged against that pull request's head, and a notice says so. Finds a stack that
#   InferenceX's own CI refuses; without a pull request's number, that only warns.
# custom:
#   zh:
#     title: 堆叠的 append-only 修改基于其父 PR 的最新提交
#     description: |
#       append-only 条目可以向另一个未合并 PR 引入的曲线添加测试点。此时以该 PR 的最新提交为基准进行判定，并给出提示。
#       发现 InferenceX 自己的 CI 会拒绝的堆叠；没有 PR 编号时只给出警告。
package klaud.rules.check.stacked

findings contains {"text": concat(".", ["stacked", _kind]), "values": values, "file": input.changelog.file, "at_most": _cap} if {
	values := {"parent": input.stack.parent, "head": substring(input.stack.head, 0, 7)}
}

_kind := input.stack.fault

_kind := {true: "assumed", false: "confirmed"}[input.stack.assumed] if not input.stack.fault

default _cap := "warning"

_cap := "notice" if {
	not input.stack.fault
} else := "error" if {
	input.pull
}
