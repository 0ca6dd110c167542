status.title:
  en: Image bump status
  zh: 镜像更新状态
status.as-of:
  en: "{repository}, as of {time} UTC"
  zh: "{repository}，截至 {time} UTC"
status.summary:
  en: "Open candidates: {open}. In progress: {at_work} of {limit}. Ended lately: {ended}. GPU hours of all these: {hours}."
  zh: 未关闭的候选：{open}。已占用名额：{at_work}/{limit}。近期结束：{ended}。以上候选共用 GPU 小时：{hours}。
status.footer:
  en: "`klaud-policy status --apply` rewrites this issue and reopens it if it is closed, so edits here are lost."
  zh: "`klaud-policy status --apply` 会重写此 issue，并在其被关闭时重新打开，因此在此处的编辑不会保留。"
status.duplicate:
  en: "The status is kept in #{number}."
  zh: "状态见 #{number}。"
status.more:
  en: "{count} more are in `status --format json`."
  zh: 另有 {count} 项，见 `status --format json`。

status.heading.shared-causes: {en: "Shared causes ({count})", zh: "共同的失败原因（{count}）"}
status.heading.open: {en: "Open ({count})", zh: "未关闭（{count}）"}
status.heading.next: {en: "Next ({count})", zh: "接下来（{count}）"}
status.heading.stale: {en: "Stale, and not picked ({count})", zh: "已过时但未选中（{count}）"}
status.heading.holds: {en: "Holds ({count})", zh: "搁置（{count}）"}
status.heading.ended: {en: "Ended lately ({count})", zh: "近期结束（{count}）"}
status.heading.unknown: {en: "Unknown ({count})", zh: "未知（{count}）"}

status.columns.open:
  en: "| Pull request | Bump | Stage | Repairs | Retries | GPU hours | Waits for |"
  zh: "| PR | 更新 | 阶段 | 修复 | 重试 | GPU 小时 | 等待事项 |"
status.columns.ended:
  en: "| Pull request | Bump | Outcome | Repairs | Retries | GPU hours | Ended | Why |"
  zh: "| PR | 更新 | 结果 | 修复 | 重试 | GPU 小时 | 结束日期 | 原因 |"
status.columns.families:
  en: "| Family | Days since its results | Why |"
  zh: "| 配置族 | 结果距今天数 | 原因 |"
status.budgets:
  en: repairs {repairs} · retries {retries} · GPU hours {hours}
  zh: 修复 {repairs} · 重试 {retries} · GPU 小时 {hours}
status.days:
  en: "days since its results: {days}"
  zh: 结果距今 {days} 天
status.upstream: {en: InferenceX's own bot, zh: InferenceX 自己的机器人}

status.stage.opening: {en: opening, zh: 创建中}
status.stage.started: {en: started, zh: 已创建}
status.stage.smoke: {en: smoke, zh: 冒烟测试}
status.stage.sweep: {en: sweep, zh: 最终 sweep}
status.stage.paused: {en: paused, zh: 已暂停}
status.stage.ready: {en: ready, zh: 待审查}
status.stage.handoff: {en: taken over, zh: 已移交}
status.stage.merged: {en: merged, zh: 已合并}
status.stage.closed: {en: closed, zh: 已关闭}

status.waits.opening:
  en: Its start was cut short. The next `plan --apply`, or the same `start`, completes it.
  zh: 创建过程被中断。下一次 `plan --apply` 或再次执行相同的 `start` 即可完成。
status.waits.ready:
  en: A maintainer's review.
  zh: 维护者的审查。
status.waits.handoff:
  en: The person who has taken it over.
  zh: 已接手此 PR 的人。
status.waits.upstream:
  en: InferenceX's own bot, which drives it.
  zh: 驱动此 PR 的 InferenceX 自己的机器人。
status.waits.paused:
  en: A push or a waiver. {reason}
  zh: 推送或豁免。{reason}
status.waits.reconcile:
  en: "The next reconcile ({action}): {reason}"
  zh: 下一次 reconcile（{action}）：{reason}
status.waits.shared-cause:
  en: The next reconcile, which retries at no charge because the cause is shared.
  zh: 下一次 reconcile；因失败原因为多个候选共有，本次重试不计入预算。
status.waits.not-allowed:
  en: "A person, since the setting lifecycle.actions does not list {action}: {reason}"
  zh: 人工处理，因为设置 lifecycle.actions 不包含“{action}”：{reason}
status.waits.shadow:
  en: InferenceX's own bot, which drives it.
  zh: 驱动此 PR 的 InferenceX 自己的机器人。
status.waits.unknown:
  en: Unknown, since it could not be observed.
  zh: 未知，因为无法观测此 PR。
status.stale.shared-cause:
  en: Its cluster is held for a shared cause.
  zh: 其集群因共同的失败原因被搁置。

status.unknown.plan:
  en: "The plan was cut short, so some families are missing: {error}"
  zh: 计划未能完成，因此缺少部分配置族：{error}
status.unknown.candidate:
  en: "#{pull} could not be observed, so only its ledger is shown: {error}"
  zh: "无法观测 #{pull}，因此只显示其操作记录：{error}"

status.issue.created: {en: "Opened {url}", zh: "已创建 {url}"}
status.issue.updated: {en: "Updated {url}", zh: "已更新 {url}"}
status.issue.reopened: {en: "Reopened and updated {url}", zh: "已重新打开并更新 {url}"}
status.issue.unchanged: {en: "{url} is up to date.", zh: "{url} 已是最新。"}
status.issue.busy:
  en: Another run holds the lease for opening the status issue, so this one wrote nothing.
  zh: 另一次运行持有创建状态 issue 的租约，因此本次未写入任何内容。
