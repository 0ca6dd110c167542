lifecycle.not-ours:
  en: This pull request was not opened by start, and no maintainer has labelled it {label} as an image bump to adopt.
  zh: 此 PR 并非由 start 创建，也没有维护者用 {label} 标签将其作为镜像更新移交。
lifecycle.wrong-account:
  en: The token belongs to {actor}, not to {bot}.
  zh: 令牌属于 {actor}，而不是 {bot}。
lifecycle.merged:
  en: The pull request is merged.
  zh: 此 PR 已合并。
lifecycle.finished:
  en: The lifecycle has ended as {outcome}.
  zh: 生命周期已结束，结果为 {outcome}。
lifecycle.handoff.label:
  en: The label {label} says that a maintainer has taken over.
  zh: 标签 {label} 表明维护者已接手。
lifecycle.handoff.push:
  en: "{committer} pushed {commit}, so the pull request is theirs now."
  zh: "{committer} 推送了 {commit}，此 PR 现由其负责。"
lifecycle.handoff.rewritten:
  en: Someone rewrote the branch and {commit} is gone, so the pull request is theirs now.
  zh: 有人改写了分支，{commit} 已不在其中，此 PR 现由其负责。
lifecycle.adopt:
  en: Take the pull request over, as {maintainer} asked.
  zh: 应 {maintainer} 的要求接管此 PR。
lifecycle.finish-cleanup:
  en: Finish the cleanup that began as {outcome}, once every run has ended.
  zh: 待所有运行结束后，完成因 {outcome} 而开始的清理。
lifecycle.abort.label:
  en: A maintainer set the label {label}.
  zh: 维护者添加了 {label} 标签。
lifecycle.abort.closed:
  en: Closed by a maintainer.
  zh: 已由维护者关闭。
lifecycle.pushed-repair:
  en: The push of {commit} counts as a repair; go on from the smoke run.
  zh: 推送 {commit} 计为一次修复；从冒烟测试继续。
lifecycle.queue-timeout:
  en: No GPU job of run {run} has started in {hours} hours; cancel it for lack of capacity.
  zh: 运行 {run} 在 {hours} 小时内没有任何 GPU 作业启动；按无可用容量取消。
lifecycle.run-live:
  en: Wait for run {run} attempt {attempt} to end.
  zh: 等待运行 {run} 的第 {attempt} 次尝试结束。
lifecycle.launch-pending:
  en: GitHub does not show the {action} yet; allow it {minutes} minutes.
  zh: GitHub 尚未显示本次 {action}；最多等待 {minutes} 分钟。
lifecycle.paused:
  en: Still {outcome}; there has been no push or waiver since.
  zh: 仍为 {outcome}；此后没有新的推送或豁免。
lifecycle.readiness:
  en: "{job} could not get its weights, image or credentials, and a rerun would not help."
  zh: "{job} 无法获取权重、镜像或凭据；重跑无法解决。"
lifecycle.accuracy:
  en: "{job} scored below its accuracy floor."
  zh: "{job} 的得分低于精度下限。"
lifecycle.regression:
  en: "Run {run} fails the results gate (error 1 of {count}): {first}. Push a fix or, to accept the results, comment {waivers} with your reason."
  zh: 运行 {run} 未通过结果门禁（共 {count} 项错误，第 1 项）：{first_zh}。请推送修复；如接受该结果，请评论 {waivers} 并写明理由。
lifecycle.regression.unwaivable:
  en: "Run {run} fails the results gate (error 1 of {count}): {first}. A waiver is not enough here, so push a fix."
  zh: 运行 {run} 未通过结果门禁（共 {count} 项错误，第 1 项）：{first_zh}。此处无法仅靠豁免解决，请推送修复。
lifecycle.repair.down:
  en: "{job} failed as {class}; lower the memory knob ({moves}) and start another smoke run."
  zh: "{job} 因 {class} 失败；调低显存参数（{moves}）后重新运行冒烟测试。"
lifecycle.repair.up:
  en: "{job} failed as {class}; raise the memory knob ({moves}) and start another smoke run."
  zh: "{job} 因 {class} 失败；调高显存参数（{moves}）后重新运行冒烟测试。"
lifecycle.no-step.both-ways:
  en: "{job} failed as {class}, but another failure moves the memory knob the other way."
  zh: "{job} 因 {class} 失败，但另一项失败要求反向调整显存参数。"
lifecycle.no-step.shared:
  en: "{job} failed as {class}, but another config shares the recipe."
  zh: "{job} 因 {class} 失败，但该配方与其他配置共用。"
lifecycle.no-step.computed:
  en: "{job} failed as {class}, but the recipe computes its memory knob."
  zh: "{job} 因 {class} 失败，但配方中的显存参数是计算得出的。"
lifecycle.no-step.absent:
  en: "{job} failed as {class}, but the recipe sets no memory knob for that, and none can safely be added."
  zh: "{job} 因 {class} 失败，但配方未设置相应的内存参数，且无法安全地添加。"
lifecycle.no-step.external:
  en: "{job} failed as {class}, but its recipe `{file}` is kept outside this repository. Change it there, or copy it here."
  zh: "{job} 因 {class} 失败，但其配方 `{file}` 不在本仓库中。请在其所在位置修改，或将其复制到本仓库。"
lifecycle.no-step.unreadable:
  en: "{job} failed as {class}, but its recipe `{file}` cannot be read or expanded."
  zh: "{job} 因 {class} 失败，但其配方 `{file}` 无法读取或展开。"
lifecycle.no-step.no-recipe:
  en: "{job} failed as {class}, but no recipe of `{file}` was found in this repository."
  zh: "{job} 因 {class} 失败，但在本仓库中找不到 `{file}` 的配方。"
lifecycle.no-step.overridden:
  en: "{job} failed as {class}, but `{file}` fixes the size of the KV cache, so the memory knob would have no effect."
  zh: "{job} 因 {class} 失败，但 `{file}` 固定了 KV 缓存的大小，调整显存参数不会生效。"
lifecycle.no-step.steps-spent:
  en: "{job} failed as {class} after the last step of the memory knob."
  zh: "显存参数的调整次数已用完，{job} 仍因 {class} 失败。"
lifecycle.no-step.at-limit:
  en: "{job} failed as {class}, and the memory knob is at its limit."
  zh: "{job} 因 {class} 失败，且显存参数已到极限。"
lifecycle.repairs-spent:
  en: All {limit} repairs are spent.
  zh: "{limit} 次修复已全部用完。"
lifecycle.needs-a-person:
  en: "{job} failed as {class}, and neither a rerun nor the memory knob can fix that."
  zh: "{job} 因 {class} 失败，重跑或调整显存参数均无法解决。"
lifecycle.retry:
  en: "{job} failed as {class}; rerun the failed and cancelled jobs as retry {retry} of {limit}."
  zh: "{job} 因 {class} 失败；重跑未通过的作业（重试 {retry}/{limit}）。"
lifecycle.infra-persists:
  en: "{job} failed as infra, and this head has used its retries ({used})."
  zh: "{job} 因 infra 失败，且当前 head 的 {used} 次重试已用完。"
lifecycle.unknown-persists:
  en: "{job} failed for no known cause, and no retry is left for that."
  zh: "{job} 失败且原因不明，已没有可用的重试。"
lifecycle.unknown-persists.timed-out:
  en: "{job} hung or ran out of time, its logs show no cause, and no retry is left for that."
  zh: "{job} 卡住或运行超时，日志未显示原因，且已没有可用的重试。"
lifecycle.rerun-preempted:
  en: Attempt {attempt} was preempted; rerun the failed and cancelled jobs at no cost.
  zh: 第 {attempt} 次尝试被抢占；重跑未完成的作业，不计入预算。
lifecycle.preemption-persists:
  en: Attempt {attempt} was preempted, and it was the last allowed.
  zh: 第 {attempt} 次尝试被抢占，且已达到尝试次数上限。
lifecycle.rerun-starved:
  en: Attempt {attempt} found no capacity; rerun the failed and cancelled jobs at no cost.
  zh: 第 {attempt} 次尝试没有可用容量；重跑未完成的作业，不计入预算。
lifecycle.starvation-persists:
  en: "Attempts in a row that found no capacity: {count}."
  zh: 连续 {count} 次尝试都没有可用容量。
lifecycle.check-fails:
  en: "The head fails check (error 1 of {count}): {first}. Push a fix or, to accept the change, comment {waivers} with your reason."
  zh: 当前 head 未通过 check（共 {count} 项错误，第 1 项）：{first_zh}。请推送修复；如接受该变更，请评论 {waivers} 并写明理由。
lifecycle.check-fails.unwaivable:
  en: "The head fails check (error 1 of {count}): {first}. A waiver is not enough here, so push a fix."
  zh: 当前 head 未通过 check（共 {count} 项错误，第 1 项）：{first_zh}。此处无法仅靠豁免解决，请推送修复。
lifecycle.conflict:
  en: The branch conflicts with main in {files}.
  zh: 分支与 main 在 {files} 中存在冲突。
lifecycle.coverage:
  en: Run {run} is green, but some results are missing ({count}). The first is for {first}.
  zh: 运行 {run} 虽已通过，但缺少 {count} 项结果，首项为 {first}。
lifecycle.expired.log:
  en: "{job} failed, and its log is gone."
  zh: "{job} 失败，但其日志已不存在。"
lifecycle.expired.results:
  en: The results of run {run} have expired.
  zh: 运行 {run} 的结果已过期。
lifecycle.sweeps-voided:
  en: "Main keeps changing the family's points or recipes. Sweeps made invalid: {count}."
  zh: main 不断修改该配置族的测试点或配方，已有 {count} 次 sweep 作废。
lifecycle.sync.inputs:
  en: Main changed the family's points or recipes; merge it, so that the final sweep measures them.
  zh: main 修改了该配置族的测试点或配方；合并 main，使最终 sweep 测量新内容。
lifecycle.sync.conflict:
  en: The changelog conflicts with main; merge it and keep our entry last.
  zh: changelog 与 main 冲突；合并 main，并将本条目保留在末尾。
lifecycle.smoke:
  en: Dispatch a smoke run of {commit}.
  zh: 对 {commit} 派发冒烟测试。
lifecycle.changelog:
  en: The smoke run passed; append the perf-changelog entry.
  zh: 冒烟测试已通过；追加 perf-changelog 条目。
lifecycle.sweep:
  en: Start the final full sweep.
  zh: 启动最终完整 sweep。
lifecycle.ready:
  en: Mark ready for maintainer review.
  zh: 标记为就绪，等待维护者审查。
lifecycle.refused:
  en: "The {step} step was refused: {message}"
  zh: "{step} 步骤被拒绝：{message}"
lifecycle.launch-lost:
  en: The {action} was requested {tries} times, and GitHub shows no run for it.
  zh: 已请求 {action} {tries} 次，GitHub 仍未显示对应的运行。
lifecycle.no-capacity:
  en: The cluster has no room for the {action}.
  zh: 集群没有容量执行 {action}。
lifecycle.capacity-unknown:
  en: Capacity telemetry did not answer, so the {action} waits.
  zh: 容量遥测没有响应，{action} 暂缓执行。

lifecycle.start:
  en: Open a draft that updates {keys} to {image}.
  zh: 创建草稿 PR，将 {keys} 更新为 {image}。
lifecycle.start.unfit:
  en: "The image cannot be changed: {problem}"
  zh: 无法更换镜像：{problem}
lifecycle.start.unchanged:
  en: "{key} already uses {image}."
  zh: "{key} 已在使用 {image}。"
lifecycle.start.open:
  en: Pull request {number} is already open for this family.
  zh: 该配置族已有未关闭的 PR {number}。
lifecycle.start.claimed:
  en: The branch {branch} holds this family for another candidate. Delete it if that candidate is over.
  zh: 分支 {branch} 表明该配置族已被其他候选占用。若该候选已结束，请删除此分支。

lifecycle.change.initial:
  en: Measure `{commit}`, which updates the image.
  zh: 测量更新了镜像的提交 `{commit}`。
lifecycle.change.repair:
  en: "Measure the repair `{commit}`: {subject}."
  zh: 测量修复提交 `{commit}`：{subject}。
lifecycle.change.infrastructure-retry:
  en: Rerun the failed and cancelled jobs of `{commit}`.
  zh: 重跑 `{commit}` 中失败和被取消的作业。
lifecycle.change.final:
  en: Run every point and default eval of `{commit}`.
  zh: 运行 `{commit}` 的全部测试点和默认评测。
lifecycle.ledger:
  en: "**Ledger** · Budgets are counted from this comment, so please do not edit or delete it.\n\n<details>\n<summary>Actions</summary>\n\n| UTC | Action | Rule | Head | Note |\n| --- | --- | --- | --- | --- |\n{rows}\n\n</details>"
  zh: "**操作记录** · 预算依据本评论计算，请勿编辑或删除。"

lifecycle.unknown.smoke-head:
  en: The smoke runs of InferenceX's own bot do not name their commit. Each is assumed to measure the last commit before it.
  zh: InferenceX 自己的机器人的冒烟测试不记录所测提交；此处假定为其之前的最后一个提交。
lifecycle.unknown.repairs:
  en: InferenceX's own bot counts repairs but does not record what they changed. It is assumed that none moved the memory knob.
  zh: InferenceX 自己的机器人只记录修复次数，不记录修复内容；此处假定均未调整显存参数。
lifecycle.unknown.retries:
  en: InferenceX's own bot does not record which failure caused a retry. Each is assumed to be an infrastructure failure.
  zh: InferenceX 自己的机器人未记录重试针对何种失败；此处均按基础设施故障计。
lifecycle.unknown.outcome:
  en: lifecycle.upstream_outcomes does not list the outcome {name}; it is taken to be uncertain.
  zh: lifecycle.upstream_outcomes 中没有结果 {name}；此处按 uncertain 处理。
lifecycle.unknown.baseline:
  en: The pull request has no baseline that the bot recorded, so the dashboard's current one is used.
  zh: 此 PR 没有经机器人封存的基线，因此使用仪表板上的当前基线。
