lifecycle.retry-wait:
  en: Run {run} failed. Retry {retry} waits until {until}, which is {minutes} minutes after the run ended.
  zh: 运行 {run} 失败。第 {retry} 次重试将等到 {until}，即运行结束 {minutes} 分钟后。
lifecycle.capacity.full:
  en: "{cluster} has no room, so the {action} waits. If it is still full at {until}, the candidate is deferred."
  zh: "{cluster} 没有空余容量，{action} 暂缓执行。若到 {until} 仍无容量，此候选将被推迟。"
lifecycle.capacity.doubt:
  en: The telemetry of {cluster} is stale or unreadable, so the {action} waits until {until} at the latest.
  zh: "{cluster} 的遥测数据已过期或无法读取，{action} 最迟等到 {until}。"
lifecycle.deferred.full.smoke:
  en: "{cluster} has been full for {hours} hours. The smoke run and the final sweep are left undone. Start the candidate again when it has room."
  zh: "{cluster} 已连续 {hours} 小时没有空余容量。冒烟测试和最终 sweep 尚未完成。请在有容量时重新启动此候选。"
lifecycle.deferred.full.sweep:
  en: "{cluster} has been full for {hours} hours. The smoke run passed, and the final sweep is left undone. Start the candidate again when it has room."
  zh: "{cluster} 已连续 {hours} 小时没有空余容量。冒烟测试已通过，最终 sweep 尚未完成。请在有容量时重新启动此候选。"
lifecycle.deferred.starved.smoke:
  en: "{count} attempts in a row found no capacity on {cluster}. The smoke run and the final sweep are left undone. Start the candidate again when it has room."
  zh: 连续 {count} 次尝试在 {cluster} 上都没有可用容量。冒烟测试和最终 sweep 尚未完成。请在有容量时重新启动此候选。
lifecycle.deferred.starved.sweep:
  en: "{count} attempts in a row found no capacity on {cluster}. The smoke run passed, and the final sweep is left undone. Start the candidate again when it has room."
  zh: 连续 {count} 次尝试在 {cluster} 上都没有可用容量。冒烟测试已通过，最终 sweep 尚未完成。请在有容量时重新启动此候选。
lifecycle.gpu-hours-spent:
  en: The candidate has spent {spent} of its {limit} GPU hours, so the {action} does not start. To go on, raise lifecycle.gpu_hours.times_estimate for its config on main, and then push a commit here.
  zh: 此候选已用掉 {spent} GPU 小时（预算为 {limit}），因此不再启动 {action}。如需继续，请先在 main 上为该配置调高 lifecycle.gpu_hours.times_estimate，再向此 PR 推送一个提交。
lifecycle.job-hung:
  en: "{job} has run for {minutes} minutes, and the slowest job of its kind that passed took {usual}. Cancel run {run} and count the job as failed."
  zh: "{job} 已运行 {minutes} 分钟，而已通过的同类作业最长只用了 {usual} 分钟。取消运行 {run}，并将该作业计为失败。"

explain.gpu-hours:
  en: "GPU hours: {spent} of {limit}"
  zh: GPU 小时：{spent}/{limit}
explain.gpu-hours.no-limit:
  en: "GPU hours: {spent}, with no limit, since the planned points are unknown"
  zh: GPU 小时：{spent}；计划的测试点未知，因此没有上限
explain.warnings:
  en: Mistakes in the policy
  zh: 策略中的问题

lifecycle.unread-field:
  en: "nothing reads the field `{field}` of this proposal, so it has no effect"
  zh: "没有任何地方读取此提议的字段 `{field}`，因此它不起作用"
lifecycle.unread-field.help:
  en: "remove it, or move it into `values` if a text shows it; a proposal's fields are {fields}"
  zh: "请删除它；若文本需要显示它，请移入 `values`。提议可用的字段有 {fields}"
lifecycle.bad-until:
  en: "`until` of this proposal is not a time, so it has no effect"
  zh: "此提议的 `until` 不是有效的时间，因此它不起作用"
lifecycle.bad-until.help:
  en: write it as in 2026-03-10T12:00:00Z, or use facts.minutes_after
  zh: 请写成 2026-03-10T12:00:00Z 的形式，或使用 facts.minutes_after
