# The names of actions, outcomes and the states of runs, where a sentence shows one.
word.none: {en: none, zh: 不处理}
word.adopt: {en: adopt, zh: 接管}
word.wait: {en: wait, zh: 等待}
word.smoke: {en: smoke, zh: 冒烟测试}
word.changelog: {en: changelog, zh: 追加 changelog}
word.sweep: {en: sweep, zh: 最终 sweep}
word.ready: {en: ready, zh: 标记就绪}
word.retry: {en: retry, zh: 重试}
word.rerun: {en: rerun, zh: 重跑}
word.cancel: {en: cancel, zh: 取消}
word.repair: {en: repair, zh: 修复}
word.sync: {en: sync, zh: 合并 main}
word.block: {en: block, zh: 阻止}
word.escalate: {en: escalate, zh: 上报}
word.stop: {en: stop, zh: 停止}
word.defer: {en: defer, zh: 推迟}
word.abort: {en: abort, zh: 中止}
word.handoff: {en: handoff, zh: 已由人接手}
word.aborted: {en: aborted, zh: 已中止}
word.readiness-blocked: {en: readiness-blocked, zh: 集群未就绪}
word.blocked: {en: blocked, zh: 已阻止}
word.escalated: {en: escalated, zh: 已上报}
word.uncertain: {en: uncertain, zh: 无法确定}
word.capacity-deferred: {en: capacity-deferred, zh: 因容量推迟}
word.validated: {en: validated, zh: 已验证}
word.queued: {en: queued, zh: 排队中}
word.running: {en: running, zh: 进行中}
word.in_progress: {en: in_progress, zh: 进行中}
word.waiting: {en: waiting, zh: 等待中}
word.pending: {en: pending, zh: 等待中}
word.requested: {en: requested, zh: 已请求}
word.passed: {en: passed, zh: 已通过}
word.success: {en: success, zh: 已通过}
word.failed: {en: failed, zh: 失败}
word.failure: {en: failure, zh: 失败}
word.startup_failure: {en: startup_failure, zh: 启动失败}
word.timed_out: {en: timed_out, zh: 超时}
word.cancelled: {en: cancelled, zh: 已取消}
word.deferred: {en: deferred, zh: 已推迟}

explain.not:
  en: "not {action}: {why}"
  zh: 不选“{action}”：{why}
explain.not-rule:
  en: "not this rule: {why}"
  zh: 不选此规则：{why}
explain.comes-first:
  en: its conditions hold, but {rule} comes first
  zh: 条件成立，但 {rule} 优先
explain.unmet:
  en: "this does not hold: {condition}"
  zh: 以下条件不成立：{condition}
explain.unmet.values:
  en: "this does not hold: {condition}, which is {values}"
  zh: 以下条件不成立：{condition}，即 {values}
explain.no-value:
  en: unknown
  zh: 未知
explain.trace:
  en: Where each other rule stopped
  zh: 其他各规则停在何处
explain.comment:
  en: The comment of step {step}
  zh: 第 {step} 步的评论
explain.comment.no-results:
  en: The snapshot does not hold this run's results. The posted comment also has a table of them.
  zh: 快照中没有此运行的结果。实际发布的评论还会包含结果表格。
explain.comment.failed:
  en: "The comment cannot be shown: {error}"
  zh: 无法显示此评论：{error}

rules.severity:
  en: "severity:"
  zh: 级别：
rules.rank:
  en: "rank:"
  zh: 顺位：
rules.source:
  en: "source:"
  zh: 来源：
