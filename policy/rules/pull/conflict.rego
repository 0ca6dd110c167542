# METADATA
# title: The pull request merges cleanly
# description: |
#   The head conflicts with the base branch. The change is still judged, against the
#   merge base, but GitHub starts no sweep until the conflict is resolved.
# schemas:
#   - input: schema.pull
# custom:
#   zh:
#     title: PR 可以无冲突地合并
#     description: 最新提交与基础分支冲突。此次修改仍以合并基点为准进行判定，但在冲突解决之前 GitHub 不会启动 sweep。
package klaud.rules.pull.conflict

findings contains {"text": "pull.conflict", "values": {"base": input.base}, "file": file} if some file in input.conflicts
