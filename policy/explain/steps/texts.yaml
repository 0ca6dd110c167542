# What each step of a decision writes, for explain and reconcile.
step.record:
  en: record {action} at {head} in the ledger comment
  zh: 在操作记录评论中记下 {head} 上的 {action}
step.report:
  en: report run {run} attempt {attempt} as {status}
  zh: 报告运行 {run} 的第 {attempt} 次尝试：{status}
step.report.over:
  en: report run {run} attempt {attempt} as {status}, in the comment of attempt {replaces}
  zh: 在第 {replaces} 次尝试的评论中报告运行 {run} 的第 {attempt} 次尝试：{status}
step.evidence:
  en: post the evidence comment
  zh: 发布证据评论
step.cleanup:
  en: post the cleanup comment
  zh: 发布清理评论
step.outcome:
  en: post the outcome comment
  zh: 发布结果评论
step.use:
  en: comment /use {run}
  zh: 评论 /use {run}
step.status:
  en: "set the status label: {changes}"
  zh: 设置状态标签：{changes}
step.label:
  en: add the label {name}
  zh: 添加标签 {name}
step.unlabel:
  en: remove the label {name}
  zh: 移除标签 {name}
step.dispatch:
  en: dispatch {workflow}
  zh: 派发 {workflow}
step.rerun:
  en: rerun the failed and cancelled jobs of run {run} attempt {attempt}
  zh: 重跑运行 {run} 第 {attempt} 次尝试中失败和被取消的作业
step.cancel:
  en: cancel run {run}
  zh: 取消运行 {run}
step.commit:
  en: commit and push {message}
  zh: 提交并推送 {message}
step.commit.merge:
  en: merges {commit}, with our changelog entry last
  zh: 合并 {commit}，并将我们的 changelog 条目保留在末尾
step.commit.line:
  en: line {line}, {knob}
  zh: 第 {line} 行，{knob}
step.ready:
  en: mark the pull request ready for review
  zh: 将 PR 标记为可审查
step.close:
  en: close the pull request
  zh: 关闭 PR
step.delete-branch:
  en: delete the branch, if it is still at the head
  zh: 若分支仍指向当前 head，则删除分支
step.release:
  en: release the family's claim
  zh: 释放对该配置族的占用

reconcile.no-candidate:
  en: There is no candidate.
  zh: 没有候选。
reconcile.done:
  en: done
  zh: 已完成
reconcile.interrupted:
  en: "not completed: {why}"
  zh: 未完成：{why}
reconcile.shadow:
  en: "not done: InferenceX's own bot drives this pull request"
  zh: 未执行：此 PR 由 InferenceX 自己的机器人驱动
reconcile.not-allowed:
  en: "not done: the setting lifecycle.actions does not list {action}"
  zh: 未执行：设置 lifecycle.actions 不包含 {action}
reconcile.dry-run:
  en: "not done: this is a dry run; --apply does it"
  zh: 未执行：这是试运行；加上 --apply 才会执行
