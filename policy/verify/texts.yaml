verify.property.decides:
  en: Every state has an action.
  zh: 每个状态都有对应的动作。
verify.property.ends:
  en: Every path ends, or waits for a person.
  zh: 每条路径都会结束，或等待人工处理。
verify.property.budgets:
  en: Retries, reruns, repairs, sweeps and GPU hours keep to their budgets.
  zh: 重试、重跑、修复、sweep 和 GPU 小时数均不超出预算。
verify.property.regression:
  en: Nothing becomes ready without a green sweep, and no regression without a waiver.
  zh: 没有通过的 sweep 不会就绪；性能回退未经豁免不会就绪。
verify.property.handoff:
  en: Nothing is written after a handoff.
  zh: 移交之后不再写入任何内容。
verify.property.doubt:
  en: Unknown capacity never closes a pull request.
  zh: 容量不明时不会关闭 PR。

verify.unjudged:
  en: The results rules find no error in a sweep that loses {percent}% of its throughput, so no regression was tried.
  zh: 结果规则未将吞吐量下降 {percent}% 的 sweep 判为错误，因此未验证性能回退。
verify.worst:
  en: "Worst case: {gpu_runs} GPU runs, as attempts of {runs} smoke runs and sweeps. Pushes by people on that path: {pushes}."
  zh: 最坏情况：{gpu_runs} 次 GPU 运行，分属 {runs} 个冒烟运行和 sweep；该路径上的人工推送：{pushes} 次。
verify.worst-hours:
  en: >-
    In GPU hours, for {key} with jobs of up to {hours} hours: {charged} against a budget of {budget},
    and {preempted} more that are lost to preemption.
  zh: 按 GPU 小时计（配置 {key}，每个作业至多 {hours} 小时）：计入预算 {charged}，预算为 {budget}；另有 {preempted} 因抢占而损失。
verify.explored:
  en: Explored {states} states, with {decisions} decisions by the policy.
  zh: 共探索 {states} 个状态，策略做出 {decisions} 次决定。
verify.candidate.config:
  en: "{key}"
  zh: "{key}"
verify.candidate.stand-in:
  en: a stand-in called {key}
  zh: 名为 {key} 的替代配置
verify.candidate.image:
  en: image {image}
  zh: 镜像 {image}
verify.candidate.job:
  en: job {job}
  zh: 作业 {job}
verify.candidate.labels:
  en: with the labels {labels}
  zh: 带有标签 {labels}
verify.candidate.job-labels:
  en: with the job labels {job_labels}
  zh: 带有作业标签 {job_labels}
verify.candidate.alike:
  en: "other configs that the overlay treats alike: {count}"
  zh: 策略同等对待的其他配置：{count} 个
verify.candidate.all:
  en: the overlay treats all configs alike
  zh: 策略不区分各个配置

verify.unexplored.no-repository:
  en: The budgets of single clusters and configs were not explored, because no config was found. Pass --repo or --key.
  zh: 未找到任何配置，因此未探索针对个别集群和配置的预算。请传入 --repo 或 --key。
verify.unexplored.other-keys:
  en: The overlay may treat other configs differently, and they were not explored. Leave out --key to explore them.
  zh: 策略可能对其他配置区别对待，这些配置未被探索。去掉 --key 即可探索。
verify.unexplored.invalid-configs:
  en: "These configs are invalid and were not explored: {names}. klaud-policy validate says why."
  zh: 以下配置无效，未被探索：{names}。运行 klaud-policy validate 可查看原因。
verify.unexplored.unmatched-strings:
  en: "The rules may look for strings that no explored candidate has: {names}. Pass a --key or an --image that has one to explore it."
  zh: 规则可能在查找已探索的候选都不含有的字符串：{names}。请通过 --key 或 --image 传入含有该字符串的值以进行探索。
verify.unexplored.too-many:
  en: "The overlay tells more than {limit} kinds of candidate apart, and some kinds were not explored. Run policy verify with --key for each of: {names}."
  zh: 策略区分出的候选类型超过 {limit} 种，部分类型未被探索。请对以下每个配置运行 policy verify --key：{names}。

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
  en: Another sweep starts after main has invalidated the {limit} that lifecycle.sync.max_voided_sweeps allows.
  zh: main 已使 {limit} 个 sweep 失效（lifecycle.sync.max_voided_sweeps 的上限），之后仍启动了新的 sweep。
verify.budgets.gpu-hours:
  en: A run starts after the candidate has spent the GPU hours that lifecycle.gpu_hours allows.
  zh: 候选已用完 lifecycle.gpu_hours 允许的 GPU 小时数，却仍启动了运行。
verify.doubt.closes:
  en: Telemetry gives no answer, and for that reason alone {action} closes the pull request.
  zh: 遥测没有给出结果，{action} 仅因此就关闭了 PR。
verify.regression.unswept:
  en: The pull request becomes ready with no green sweep of its head.
  zh: PR 的 head 没有通过的 sweep，却被标记为就绪。
verify.regression.unwaived:
  en: The pull request becomes ready although its sweep lost {percent}% of its throughput and nobody waived that.
  zh: sweep 的吞吐量下降了 {percent}% 且无人豁免，PR 却被标记为就绪。
verify.handoff.write:
  en: A person has taken the pull request over, and {action} still writes to it.
  zh: PR 已由人工接管，{action} 却仍向其写入。

policy.unverified:
  en: "a part of the proposed lifecycle was not verified: {detail}"
  zh: "修改后的生命周期有一部分未经验证：{detail}"
policy.unverified.help:
  en: "klaud-policy policy verify lists what it explores and what it leaves out"
  zh: "klaud-policy policy verify 会列出已探索和未探索的内容"
