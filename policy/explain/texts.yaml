explain.rule:
  en: by {rule}, {file}:{line}
  zh: 依据 {rule}，{file}:{line}
explain.pull:
  en: for {repository}#{number} at {head}, as of {time} UTC
  zh: 针对 {repository}#{number} 的 {head}，截至 {time} UTC

explain.evidence:
  en: Evidence
  zh: 证据
explain.run:
  en: "{kind} run {run} attempt {attempt}, of {head}: {state}"
  zh: "{kind}：运行 {run} 第 {attempt} 次尝试（{head}），{state}"
explain.cause:
  en: "{class} in {job}, with no log line that says so"
  zh: "{job}：{class}，日志中没有对应的行"
explain.cause.line:
  en: "{class} in {job}, line {line} of {file} [{signature}]"
  zh: "{job}：{class}，位置：{file} 第 {line} 行 [{signature}]"
explain.job-log:
  en: its log
  zh: 作业日志
explain.more:
  en: and {count} more, which --format json lists
  zh: 另有 {count} 项，见 --format json
explain.capacity.none:
  en: telemetry showed no room on the cluster
  zh: 遥测显示集群没有空余容量
explain.capacity.unknown:
  en: telemetry is stale or unreadable, so capacity is unknown
  zh: 遥测数据已过期或无法读取，容量未知
explain.glance:
  en: logs, results and main were not looked at, since this decision does not depend on them
  zh: 此决定不依赖日志、结果和 main，因此未查看它们
explain.budget:
  en: "used so far: repairs {repairs} of {max_repairs}, retries of this head {retries} of {max_retries}, invalidated sweeps {voided}"
  zh: 已用预算：修复 {repairs}/{max_repairs}，此 head 的重试 {retries}/{max_retries}，失效的 sweep {voided}
explain.assumed:
  en: "{count} (see Unknown)"
  zh: "{count}（见“未知”）"
explain.unknown:
  en: Unknown
  zh: 未知
explain.deltas:
  en: Sweep {run} against the baseline
  zh: sweep {run} 与基线的对比

explain.writes:
  en: Would write
  zh: 将写入
explain.writes.shadow:
  en: Would write, if InferenceX's own bot did not drive this pull request
  zh: 若此 PR 不由 InferenceX 自己的机器人驱动，将写入
explain.writes.not-allowed:
  en: Would write, if the setting lifecycle.actions listed {action}
  zh: 若设置 lifecycle.actions 包含 {action}，将写入
explain.nothing:
  en: nothing
  zh: 无

explain.why-not:
  en: Why not
  zh: 未选其他动作的原因
explain.outranked:
  en: outranked by {rule}
  zh: 优先级低于 {rule}
explain.off:
  en: it applies, but the settings switch {rule} off
  zh: 条件成立，但设置已关闭 {rule}
