pull.conflict:
  en: "this file conflicts with {base}, and no sweep starts until that is resolved"
  zh: "此文件与 {base} 冲突，解决之前不会启动 sweep"
pull.conflict.help:
  en: "merge {base}; for the changelog, `klaud-policy fix` then resolves the conflict"
  zh: "请合并 {base}；若冲突在 changelog，随后运行 `klaud-policy fix` 即可解决"

pull.frozen-baseline:
  en: "the baseline in the description is not the one that the bot froze, so the dashboard's is used"
  zh: "描述中的基线不是机器人冻结的那一份，因此改用仪表板的基线"
pull.frozen-baseline.help:
  en: "restore the description from its edit history"
  zh: "请从编辑历史中恢复描述"

pull.no-sweep:
  en: "no sweep has measured this commit, so it was not compared with the baseline"
  zh: "尚无 sweep 测量过此提交，因此未与基线比较"
pull.no-sweep.help:
  en: "add a sweep label; the check runs again when the sweep ends"
  zh: "请添加 sweep 标签；sweep 结束后会重新检查"

pull.no-workflow:
  en: "the repository has no workflow {workflow}, so nothing was compared with the baseline"
  zh: "仓库中没有工作流 {workflow}，因此未与基线比较"
pull.no-workflow.help:
  en: "set lifecycle.sweep_workflow to the file name of the sweep's workflow"
  zh: "请将 lifecycle.sweep_workflow 设为 sweep 工作流的文件名"

pull.short-sweep:
  en: "sweep {run} ran the short AgentX profile, so it cannot show or clear a regression"
  zh: "sweep {run} 运行的是 AgentX 短时测试，因此既不能发现也不能清除性能回退"
pull.short-sweep.help:
  en: "remove the label agentx-fast and sweep again"
  zh: "请移除 agentx-fast 标签后重新 sweep"
pull.sweep.running:
  en: "sweep {run} is still running"
  zh: "sweep {run} 仍在运行"
pull.sweep.running.help:
  en: "the status stays pending until it ends"
  zh: "在其结束之前状态保持为 pending"

pull.sweep.partial:
  en: "sweep {run} ended as {conclusion}, so only the results that it has were compared"
  zh: "sweep {run} 以 {conclusion} 结束，因此只比较了已有的结果"
pull.sweep.partial.help:
  en: "rerun its failed jobs"
  zh: "请重跑其失败的作业"

pull.sweep.frozen:
  en: "sweep {run} of commit {head} was compared with the baseline that the bot froze"
  zh: "已将提交 {head} 的 sweep {run} 与机器人冻结的基线比较"
pull.sweep.frozen.help:
  en: "to judge another sweep of this pull request, comment /use RUN_ID"
  zh: "如需评判此 PR 的其他 sweep，请评论 /use RUN_ID"

pull.sweep.dashboard:
  en: "sweep {run} of commit {head} was compared with the dashboard"
  zh: "已将提交 {head} 的 sweep {run} 与仪表板比较"
pull.sweep.dashboard.help:
  en: "to judge another sweep of this pull request, comment /use RUN_ID"
  zh: "如需评判此 PR 的其他 sweep，请评论 /use RUN_ID"

pull.sweep.stands:
  en: "the regression in the earlier sweep {run} of commit {head} has not been cleared"
  zh: "较早的 sweep {run}（提交 {head}）中的性能回退仍然有效"
pull.sweep.stands.help:
  en: "fix it and pass a full sweep of the same points, or ask a maintainer to waive it"
  zh: "请修复后通过一次覆盖相同测试点的完整 sweep，或请维护者豁免"

pull.use.foreign:
  en: "{by} named run {run}, which is not a sweep of this pull request"
  zh: "{by} 指定的运行 {run} 不是此 PR 的 sweep"
pull.use.foreign.help:
  en: "comment /use with the id of one of this pull request's sweeps"
  zh: "请用此 PR 某次 sweep 的 ID 重新评论 /use"

pull.use.behind:
  en: "the named sweep {run} measured commit {head}, and the pull request has changed since"
  zh: "所指定的 sweep {run} 测量的是提交 {head}，此后 PR 已有改动"
pull.use.behind.help:
  en: "if the change affects the benchmarks, sweep again and name that run"
  zh: "如果改动影响基准测试，请重新 sweep 并指定新的运行"

pull.status.checking:
  en: "Checking"
  zh: "检查中"

pull.status.waiting:
  en: "Waiting for the sweep"
  zh: "等待 sweep 结束"

pull.status.error:
  en: "Could not evaluate: {error}"
  zh: "无法评估：{error}"

pull.summary.error:
  en: "the check did not complete"
  zh: "检查未完成"
