verify.property.decides:
  en: Every state has an action.
  zh: 每个状态都有对应的动作。
verify.property.ends:
  en: Every path ends, or waits for a person.
  zh: 每条路径都会结束，或等待人工处理。
verify.property.budgets:
  en: Retries, reruns, repairs and sweeps keep to their budgets.
  zh: 重试、重跑、修复和 sweep 均不超出预算。
verify.property.regression:
  en: Nothing becomes ready without a green sweep, and no regression without a waiver.
  zh: 没有通过的 sweep 不会就绪；性能回退未经豁免不会就绪。
verify.property.handoff:
  en: Nothing is written after a handoff.
  zh: 移交之后不再写入任何内容。

verify.unjudged:
  en: The results rules find no error in a sweep that loses {percent}% of its throughput, so no regression was tried.
  zh: 结果规则未将吞吐量下降 {percent}% 的 sweep 判为错误，因此未验证性能回退。
verify.worst:
  en: "Worst case: {gpu_runs} GPU runs, as attempts of {runs} smoke runs and sweeps. Pushes by people on that path: {pushes}."
  zh: 最坏情况：{gpu_runs} 次 GPU 运行，分属 {runs} 个冒烟运行和 sweep；该路径上的人工推送：{pushes} 次。
verify.explored:
  en: Explored {states} states, with {decisions} decisions by the policy.
  zh: 共探索 {states} 个状态，策略做出 {decisions} 次决定。

verify.violated:
  en: "Violated: {property}"
  zh: 违反的性质：{property}
verify.rule:
  en: "Rule: {rule} ({file}:{line})"
  zh: 规则：{rule}（{file}:{line}）
verify.actions:
  en: "Actions: {actions}"
  zh: 动作：{actions}
verify.replay:
  en: "This output is a scenario. Save it, and replay it with: klaud-policy simulate FILE"
  zh: 此输出即为场景文件。保存后可用 klaud-policy simulate FILE 重放。

verify.decides.no-rule:
  en: No rule applies at the end of this scenario.
  zh: 此场景结束时没有适用的规则。
verify.decides.error:
  en: "The policy cannot decide at the end of this scenario: {error}"
  zh: 此场景结束时策略无法做出决定：{error}
verify.ends.loop:
  en: The engine takes {count} actions in a row with nothing happening between them; the last is {action}.
  zh: 引擎连续执行了 {count} 个动作，其间没有任何事件发生；最后一个是 {action}。
verify.ends.stuck:
  en: The action is {action} for ever, with no outcome and no run that will end.
  zh: 动作永远是 {action}，既没有结果，也没有会结束的运行。
verify.ends.runs:
  en: "{action} starts run {count} of its kind since the last repair, and no budget counts them."
  zh: "{action} 启动了上次修复以来的第 {count} 个同类运行，且没有预算对其计数。"
verify.budgets.retries:
  en: A head gets retry {used}, and lifecycle.retries.per_head allows {limit}.
  zh: 同一 head 进行了第 {used} 次重试，而 lifecycle.retries.per_head 只允许 {limit} 次。
verify.budgets.unknown:
  en: Failures of unknown cause get retry {used}, and lifecycle.retries.unknown allows {limit}.
  zh: 原因未知的失败进行了第 {used} 次重试，而 lifecycle.retries.unknown 只允许 {limit} 次。
verify.budgets.preempted:
  en: A preempted run gets attempt {used}, and lifecycle.preempted.max_attempts allows {limit}.
  zh: 被抢占的运行进行了第 {used} 次尝试，而 lifecycle.preempted.max_attempts 只允许 {limit} 次。
verify.budgets.starved:
  en: A run that finds no capacity gets try {used} in a row, and lifecycle.starved.max_in_a_row allows {limit}.
  zh: 得不到容量的运行连续进行了第 {used} 次尝试，而 lifecycle.starved.max_in_a_row 只允许 {limit} 次。
verify.budgets.repairs:
  en: The engine makes or runs repair {used}, and lifecycle.repair.max_total allows {limit}.
  zh: 引擎进行或运行了第 {used} 次修复，而 lifecycle.repair.max_total 只允许 {limit} 次。
verify.budgets.steps:
  en: The memory knob makes step {used}, and lifecycle.repair.max_steps allows {limit}.
  zh: 显存参数调整了第 {used} 步，而 lifecycle.repair.max_steps 只允许 {limit} 步。
verify.budgets.both-ways:
  en: The memory knob moves back the way that it came.
  zh: 显存参数被反向调整。
verify.budgets.voided:
  en: Another sweep starts after main has voided the {limit} that lifecycle.sync.max_voided_sweeps allows.
  zh: main 已使 {limit} 个 sweep 失效（lifecycle.sync.max_voided_sweeps 的上限），之后仍启动了新的 sweep。
verify.regression.unswept:
  en: The pull request becomes ready with no green sweep of its head.
  zh: PR 的 head 没有通过的 sweep，却被标记为就绪。
verify.regression.unwaived:
  en: The pull request becomes ready although its sweep lost {percent}% of its throughput and nobody waived that.
  zh: sweep 的吞吐量下降了 {percent}% 且无人豁免，PR 却被标记为就绪。
verify.handoff.write:
  en: A person has taken the pull request over, and {action} still writes to it.
  zh: PR 已由人工接管，{action} 却仍向其写入。
