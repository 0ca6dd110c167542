# The words of a candidate's body and comments, which the templates beside this
# file put together. Two spaces before \n end a Markdown line.

reports.bilingual:
  en: &bilingual "{english}\n\n<details>\n<summary>中文</summary>\n\n{chinese}\n\n</details>"
  zh: *bilingual

reports.template-failed:
  en: "The overlay's templates could not be used for this text, so the built-in ones were. Correct them: {error}"
  zh: "覆盖层的模板无法用于本文，已改用内置模板。请修正：{error}"

reports.title:
  en: "[Klaud Cold] Update {keys} {engine} image to {tag}"
  zh: "将 {keys} 的 {engine} 镜像更新至 {tag}"
reports.engine: {en: engine, zh: 引擎}

reports.body:
  en: "{head}{gaps}\n\n{tables}\n\n**Stop:** Close this PR at any time to end this candidate; its runs are cancelled and its branch is deleted."
  zh: "{head}{gaps}  \n**停止：**随时关闭此 PR 即可结束该候选；其运行将被取消，分支将被删除。"
reports.body.disclosure:
  en: "<details>\n<summary>AI model disclosure</summary>\n\nNo AI used. klaud-policy made this change and this text by fixed rules, without an AI model.\n\n</details>"
  zh: "**AI 模型披露：**未使用 AI。本变更和本说明由 klaud-policy 按固定规则生成，未使用任何 AI 模型。"
reports.body.head:
  en: "**Goal:** {goal}  \n**Baseline:** {baseline}  \n{conditions} · Sources: {sources}"
  zh: "**目标：**{goal}  \n**基线：**{baseline}  \n{conditions} · 来源： {sources}；数值及异常说明见上表。"
reports.body.goal:
  en: "Update {engine} image from `{old}` to `{new}`."
  zh: "将 {engine} 镜像从 `{old}` 更新为 `{new}`。"
reports.body.dated: {en: "{date} · {image}", zh: "{date} · {image}"}
reports.body.keyed: {en: "{key} {baseline}", zh: "{key} {baseline}"}
reports.body.undated: {en: no published baseline, zh: 无已发布基线}
reports.body.no-evals: {en: "**Eval:** N/A", zh: "**评测：**N/A"}
reports.body.more-rows:
  en: "{count} more rows do not fit here; the gate compares them all the same."
  zh: "另有 {count} 行因篇幅未列出；门禁仍会比较这些数据。"
reports.body.gap:
  en: "  \n**Not compared:** {key}: {reason}."
  zh: "  \n**未比较：**{key}：{reason}。"
reports.gap.unpublished:
  en: the dashboard has no results for its points on its old image
  zh: 仪表板上没有其测试点在旧镜像上的结果
reports.gap.unknown-model:
  en: the dashboard does not know its model; name it in the setting `results.display_names`
  zh: 仪表板无法识别其模型；请在设置 `results.display_names` 中添加名称
reports.gap.unverified:
  en: published rows were left out because their run cannot be traced to one commit
  zh: 部分已发布数据的运行无法追溯到唯一提交，已被排除

reports.conditions:
  en: "{workload} · {shape} · Mean latency"
  zh: "{workload} · {shape} · 平均延迟"
reports.conditions.mixed: {en: Mean latency, zh: 平均延迟}

reports.attempt.head:
  en: "**{title} · {status}** · [Run {run} / attempt {attempt}]({url}) · {time}  \n{image} · {head} · {conditions}  \n**Change:** {change}"
  zh: "**{title} · {status}** · [Run {run} / attempt {attempt}]({url}) · {time}  \n{image} · {head} · {conditions}  \n**变更：**{change}"
reports.attempt.see-tables: {en: The tables above have the numbers and notes., zh: 实测数值及异常说明见上表。}
reports.attempt.next: {en: "**Next:** {next}", zh: "**下一步：**{next}"}
reports.attempt.continued: {en: Results continue in numbered report comments., zh: 结果见后续编号的报告评论。}
reports.attempt.part:
  en: "**Run {run} / attempt {attempt} · Part {part}** · {conditions}"
  zh: "**Run {run} / attempt {attempt} · 第 {part} 部分** · {conditions}"

reports.kind.initial: {en: Initial attempt, zh: 初次尝试}
reports.kind.repair: {en: "Repair {number}/{budget}", zh: "修复 {number}/{budget}"}
reports.kind.infrastructure-retry: {en: "Infrastructure retry {number}/{budget}", zh: "基础设施重试 {number}/{budget}"}
reports.kind.final: {en: Final full sweep, zh: 最终完整 sweep}

reports.status.queued: {en: Queued, zh: 排队中}
reports.status.running: {en: Running, zh: 运行中}
reports.status.passed: {en: Passed, zh: 已通过}
reports.status.failed: {en: Failed, zh: 失败}
reports.status.cancelled: {en: Cancelled, zh: 已取消}
reports.status.deferred: {en: Deferred, zh: 已延期}

reports.column.concurrency: {en: Concurrency, zh: 并发数}
reports.column.point: {en: Point, zh: 测试点}
reports.column.total: {en: Total tok/s/GPU ↑, zh: 总 tok/s/GPU ↑}
reports.column.output: {en: Output tok/s/GPU ↑, zh: 输出 tok/s/GPU ↑}
reports.column.ttft: {en: TTFT ms ↓, zh: TTFT 毫秒 ↓}
reports.column.tpot: {en: TPOT ms ↓, zh: TPOT 毫秒 ↓}
reports.column.errors: {en: Errors, zh: 请求错误}
reports.column.eval: {en: Eval, zh: 评测}
reports.column.score: {en: Score ↑, zh: 分数 ↑}
reports.column.samples: {en: Samples, zh: 样本数}
reports.samples.same: {en: "{count} each", zh: "各 {count}"}
reports.samples.different: {en: "{old}/{new} (old/new)", zh: "{old}/{new}（旧/新）"}

reports.note: {en: "**Note:** {labels}: {reason}.", zh: "**说明：**{labels}：{reason}。"}
reports.note.all-rows: {en: All rows, zh: 所有行}
reports.note.failed: {en: failed, zh: 失败}
reports.note.cancelled: {en: cancelled, zh: 已取消}
reports.note.pending: {en: pending, zh: 等待中}
reports.note.unavailable: {en: unavailable, zh: 不可用}
reports.note.request-error: {en: 1 request error, zh: 1 个请求错误}
reports.note.request-errors: {en: "{count} request errors", zh: "{count} 个请求错误"}
reports.note.request-errors-unavailable: {en: request errors unavailable, zh: 请求错误数不可用}
reports.note.gap: {en: Δ N/A where baseline is missing or zero, zh: 基线缺失或为零处 Δ N/A}
reports.note.no-delta: {en: "Δ N/A: {reason}", zh: "Δ N/A：{reason}"}
reports.note.unpublished: {en: "no published baseline for {keys} on {image}", zh: "{keys} 在 {image} 上无已发布基线"}
reports.note.unmatched: {en: no matched baseline, zh: 无匹配基线}
reports.note.point-unavailable: {en: point unavailable, zh: 测试点不可用}
reports.note.baseline-dataset-unknown: {en: baseline dataset unknown, zh: 基线数据集未知}
reports.note.dataset-unknown: {en: dataset unknown, zh: 数据集未知}
reports.note.other-dataset: {en: "dataset {old} vs {new}", zh: "数据集 {old} 与 {new} 不同"}
reports.note.other-length:
  en: measured for another length of time than the baseline, as a smoke run is
  zh: 测量时长与基线不同（冒烟测试即如此）
reports.note.eval-unmatched: {en: no matched eval baseline, zh: 无匹配评测基线}
reports.note.score-unavailable: {en: eval score unavailable, zh: 评测分数不可用}
reports.note.other-samples: {en: sample counts missing or different, zh: 样本数缺失或不同}

reports.finding: {en: "- {rule} {message}", zh: "- {rule} {message}"}
reports.more-findings: {en: "- and {count} more", zh: "- 另有 {count} 项"}

reports.gpu-hours: {en: "**GPU hours used:** {hours}", zh: "**已用 GPU 小时：**{hours}"}
reports.gpu-hours.of: {en: "{spent} of {budget}", zh: "{spent}（预算 {budget}）"}

reports.notice: {en: "**{status}** · {message}", zh: "**{status}** · {message}"}
reports.notice.next:
  en: "**Next:** Push a fix to this branch; while its budgets last, the bot goes on from a new smoke run. To give up, close this PR."
  zh: "**下一步：**向此分支推送修复；只要预算未用完，机器人将从新的冒烟测试继续。如需放弃，请关闭此 PR。"
reports.notice.owners:
  en: "{owners} As code owners of this config, please take a look."
  zh: 已请此配置的代码所有者查看。
reports.ledger.attempt: {en: "run {run}, attempt {attempt}", zh: "运行 {run}，第 {attempt} 次尝试"}
reports.cleanup:
  en: "**{outcome}** · Cleanup pending. The PR closes once its runs have ended."
  zh: "**{outcome}** · 清理待完成。所有运行结束后将关闭此 PR。"
reports.outcome:
  en: "**{outcome}** · {code}Repairs: {repairs} · Runs: {runs}"
  zh: "**{outcome}** · {code}修复次数：{repairs} · 运行：{runs}"
reports.outcome.code: {en: "Reason: {code} · ", zh: "原因：{code} · "}
reports.outcome.unknown: {en: unknown, zh: 未知}
reports.outcome.why: {en: "**Reason:** {why}", zh: "**原因：**{why}"}
reports.outcome.ended: {en: "All owned runs ended. {ending}", zh: "所有自有运行均已结束。{ending}"}

# An outcome ends with reports.ending.<outcome>, or else with reports.ending.
reports.ending: {en: PR closed; branch deleted for retry., zh: PR 已关闭；分支已删除，可重新尝试。}
reports.ending.validated: {en: Full sweep verified; ready for review., zh: 完整 sweep 已验证；已就绪，等待审查。}
reports.ending.aborted: &closed {en: PR closed; branch deleted., zh: PR 已关闭；分支已删除。}
reports.ending.closed-by-maintainer: *closed
