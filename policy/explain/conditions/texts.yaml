# What it means that a condition of a lifecycle rule does not hold, for "Why not".
#
# The id quotes the condition, or the right side of an assignment, so a sentence is only ever shown for the
# condition that it was written for. A condition with variables of its own rule names that rule too.
# {TERM} stands for the value of a term of the condition.

# Whose pull request it is
unmet (not facts.owned):
  en: the pull request is already ours
  zh: 此 PR 已由我们负责
unmet (not facts.shadowed):
  en: InferenceX's own bot drives the pull request
  zh: 此 PR 由 InferenceX 自己的机器人驱动
unmet (facts.adopter):
  en: no maintainer is asking us to adopt the pull request
  zh: 没有维护者要求我们接管此 PR
unmet (not facts.adopter):
  en: '{facts.adopter} has asked us to adopt the pull request'
  zh: '{facts.adopter} 已要求我们接管此 PR'
unmet (lower(input.actor) != lower(settings.bot)):
  en: the token is the bot's
  zh: 令牌属于机器人
unmet (settings.labels.handoff in input.pull.labels):
  en: the label {settings.labels.handoff} is not on
  zh: PR 没有 {settings.labels.handoff} 标签
unmet (settings.labels.abort in input.pull.labels):
  en: the label {settings.labels.abort} is not on
  zh: PR 没有 {settings.labels.abort} 标签
unmet (facts.foreign_commits[0]):
  en: nobody else has pushed
  zh: 没有其他人推送
unmet (facts.lost_head):
  en: nobody has rewritten the branch
  zh: 没有人改写分支

# Endings and pauses
unmet (input.pull.state == "merged"):
  en: the pull request is not merged
  zh: 此 PR 尚未合并
unmet (input.pull.state != "merged"):
  en: the pull request is merged
  zh: 此 PR 已合并
unmet (input.pull.state == "closed"):
  en: nobody has closed the pull request without merging it
  zh: 没有人在未合并的情况下关闭此 PR
unmet (facts.ending):
  en: the lifecycle has not ended
  zh: 生命周期尚未结束
unmet (facts.cleanup):
  en: no abort, stop or deferral has begun
  zh: 没有已开始的中止、停止或推迟
unmet (not facts.cleanup):
  en: our own cleanup has begun
  zh: 我们自己的清理已经开始
unmet (facts.pause):
  en: the candidate is not blocked or escalated
  zh: 候选未被阻止或上报
unmet (not facts.pause):
  en: the candidate is blocked or escalated, and has asked for help
  zh: 候选已被阻止或上报，正在等待人工处理
unmet (facts.pause.head == input.pull.head):
  en: the candidate is not blocked or escalated at this head
  zh: 候选在当前 head 上未被阻止或上报
unmet (facts.pause.head != input.pull.head):
  en: there is no push that follows a block or an escalation
  zh: 没有发生在阻止或上报之后的推送
unmet (facts.pause.waivers == facts.waivers):
  en: the waivers have changed since the pause
  zh: 暂停之后豁免已有变化

# Runs
unmet (facts.live_runs[0]):
  en: no run of ours is queued or running
  zh: 我们没有正在排队或进行的运行
unmet (some run in facts.live_runs):
  en: no run of ours is queued or running
  zh: 我们没有正在排队或进行的运行
unmet (facts.pending_launch):
  en: no newly requested run is still missing from GitHub's list
  zh: 没有刚刚请求而尚未出现的运行
unmet (facts.unseen_launch):
  en: no request for a run is still unanswered
  zh: 没有尚未得到响应的运行请求
unmet (facts.smoke_passed):
  en: no smoke run has passed for this head
  zh: 当前 head 还没有通过的冒烟测试
unmet (not facts.smoke_passed):
  en: the head needs no further smoke run
  zh: 当前 head 不再需要冒烟测试
unmet (not facts.smoke):
  en: the head already has a smoke run
  zh: 当前 head 已有冒烟测试
unmet (facts.sweep):
  en: the head has no final sweep
  zh: 当前 head 还没有最终 sweep
unmet (not facts.sweep):
  en: the head already has a final sweep
  zh: 当前 head 已有最终 sweep
unmet (facts.sweep.conclusion == "success"):
  en: no final sweep has passed for this head
  zh: 当前 head 还没有通过的最终 sweep
unmet in lifecycle/queue-timeout (facts.unstarted(run.jobs)):
  en: the live run is not waiting for its first GPU runner
  zh: 进行中的运行并非在等待第一个 GPU runner
unmet in lifecycle/queue-timeout (hours >= facts.settings.starved.after_hours):
  en: the run has been queued for {hours} of {facts.settings.starved.after_hours} hours
  zh: 运行已排队 {hours} 小时，上限为 {facts.settings.starved.after_hours} 小时
unmet in lifecycle/job-hung (facts.hung_jobs(run)):
  en: the jobs of the live run are not known
  zh: 进行中的运行的作业未知
unmet in lifecycle/job-hung (count(hung) > 0):
  en: no job has run far longer than the finished jobs of its kind
  zh: 没有作业远远超过已完成的同类作业的用时
unmet in lifecycle/job-hung (count(hung) == count(facts.running_jobs(run))):
  en: only {count(hung)} of {count(facts.running_jobs(run))} running jobs hang, and a cancel would end them all
  zh: '{count(facts.running_jobs(run))} 个运行中的作业里只有 {count(hung)} 个卡住，而取消会结束全部作业'

# Failures
unmet (facts.failures.infra):
  en: no job is known to have failed as infra
  zh: 没有确认因 infra 失败的作业
unmet (facts.failures.readiness):
  en: no job is known to lack its weights, image or credentials
  zh: 没有确认缺少权重、镜像或凭据的作业
unmet (facts.failures.accuracy):
  en: no job is known to have scored below its accuracy floor
  zh: 没有确认低于精度下限的作业
unmet (facts.failures.unknown):
  en: the run has not failed for an unknown cause
  zh: 运行没有因不明原因失败
unmet (facts.failures.preempted):
  en: the run was not preempted
  zh: 运行没有被抢占
unmet (facts.failures.capacity):
  en: the run was not lost for lack of capacity
  zh: 运行并非因没有容量而失败
unmet (facts.knob_failure):
  en: no job is known to have failed in a way that a knob can repair
  zh: 没有确认可通过调整参数解决的失败
unmet (facts.no_step):
  en: the memory knob has a step left
  zh: 显存参数还可以调整
unmet (not facts.no_step):
  en: the memory knob cannot move ({facts.no_step})
  zh: 显存参数无法调整（{facts.no_step}）
unmet (some class, job in facts.failures):
  en: the current run has not been lost
  zh: 当前运行没有失败
unmet (some job in facts.failed_jobs):
  en: no job of the current run has failed
  zh: 当前运行没有失败的作业
unmet in lifecycle/needs-a-person (class in facts.settings.escalate_classes):
  en: 'the failure is {class}, and only these go straight to a person: {facts.settings.escalate_classes}'
  zh: 失败类别为 {class}，而只有以下类别直接交由人工处理：{facts.settings.escalate_classes}
unmet in lifecycle/evidence-expired (not job.failure):
  en: the log of every failed job is still there
  zh: 所有失败作业的日志都还在

# Budgets
unmet (count(facts.repairs) >= facts.settings.repair.max_total):
  en: '{count(facts.repairs)} of {facts.settings.repair.max_total} repairs are used'
  zh: 修复次数已用 {count(facts.repairs)}/{facts.settings.repair.max_total}
unmet (count(facts.repairs) > facts.settings.repair.max_total):
  en: '{count(facts.repairs)} of {facts.settings.repair.max_total} repairs are used'
  zh: 修复次数已用 {count(facts.repairs)}/{facts.settings.repair.max_total}
unmet (count(facts.repairs) < facts.settings.repair.max_total):
  en: all {facts.settings.repair.max_total} repairs are used
  zh: '{facts.settings.repair.max_total} 次修复已全部用完'
unmet in lifecycle/infra-persists (used >= facts.settings.retries.per_head):
  en: '{used} of {facts.settings.retries.per_head} retries are used'
  zh: 重试次数已用 {used}/{facts.settings.retries.per_head}
unmet in lifecycle/retry-infra (used < facts.settings.retries.per_head):
  en: '{used} of {facts.settings.retries.per_head} retries are used'
  zh: 重试次数已用 {used}/{facts.settings.retries.per_head}
unmet in lifecycle/retry-unknown (used < facts.settings.retries.per_head):
  en: '{used} of {facts.settings.retries.per_head} retries are used'
  zh: 重试次数已用 {used}/{facts.settings.retries.per_head}
unmet (count(facts.unknown_retries) < facts.settings.retries.unknown):
  en: '{count(facts.unknown_retries)} of {facts.settings.retries.unknown} retries for unknown causes are used'
  zh: 针对不明原因的重试已用 {count(facts.unknown_retries)}/{facts.settings.retries.unknown}
unmet in lifecycle/unknown-persists (min([left, share_left]) <= 0):
  en: 'retries are left for an unknown cause: {min([left, share_left])}'
  zh: 针对不明原因的重试还剩 {min([left, share_left])} 次
unmet (facts.current.attempt >= facts.settings.preempted.max_attempts):
  en: '{facts.current.attempt} of {facts.settings.preempted.max_attempts} attempts are used'
  zh: 尝试次数已用 {facts.current.attempt}/{facts.settings.preempted.max_attempts}
unmet (facts.current.attempt < facts.settings.preempted.max_attempts):
  en: all {facts.settings.preempted.max_attempts} attempts are used
  zh: '{facts.settings.preempted.max_attempts} 次尝试已全部用完'
unmet (facts.starved_in_a_row >= facts.settings.starved.max_in_a_row):
  en: 'attempts in a row that found no capacity: {facts.starved_in_a_row} of {facts.settings.starved.max_in_a_row}'
  zh: 连续没有容量的尝试为 {facts.starved_in_a_row}/{facts.settings.starved.max_in_a_row}
unmet (facts.starved_in_a_row < facts.settings.starved.max_in_a_row):
  en: '{facts.starved_in_a_row} attempts in a row have found no capacity'
  zh: 已连续 {facts.starved_in_a_row} 次尝试没有容量
unmet (facts.gpu_hours >= facts.max_gpu_hours):
  en: the GPU hours are not spent ({facts.gpu_hours} used, limit {facts.max_gpu_hours})
  zh: GPU 小时尚未用完（已用 {facts.gpu_hours}，上限 {facts.max_gpu_hours}）
unmet in lifecycle/sweeps-voided (voided >= facts.settings.sync.max_voided_sweeps):
  en: main would have made {voided} of {facts.settings.sync.max_voided_sweeps} sweeps invalid
  zh: 这是第 {voided} 次作废的 sweep，达到 {facts.settings.sync.max_voided_sweeps} 次才会上报

# The head, main and the results
unmet (facts.summary(facts.check_errors)):
  en: check finds no error in the head that is not waived
  zh: check 未在当前 head 中发现未豁免的错误
unmet (facts.summary(facts.regressions)):
  en: no green final sweep has a regression that is not waived
  zh: 已通过的最终 sweep 中没有未豁免的性能回退
unmet (input.evidence.changelog.has_entry):
  en: the head has no changelog entry yet
  zh: 当前 head 还没有 changelog 条目
unmet (input.evidence.changelog.has_entry == false):
  en: the head already has its changelog entry
  zh: 当前 head 已有 changelog 条目
unmet (input.evidence.main.changes_inputs):
  en: main has not changed the family's points or recipes
  zh: main 没有修改该配置族的测试点或配方
unmet (not input.evidence.main.changes_inputs):
  en: main has also changed the family's points or recipes
  zh: main 还修改了该配置族的测试点或配方
unmet (count(input.evidence.main.conflicts) > 0):
  en: the branch does not conflict with main
  zh: 分支与 main 没有冲突
unmet in lifecycle/conflict (count(files) > 0):
  en: nothing outside the changelog conflicts with main
  zh: changelog 以外没有与 main 冲突的文件
unmet (facts.sweep_results.expired):
  en: no results of a green final sweep have expired
  zh: 已通过的最终 sweep 没有过期的结果
unmet (not facts.sweep_results.expired):
  en: the results of the final sweep have expired
  zh: 最终 sweep 的结果已过期
unmet (facts.sweep_results.uncovered):
  en: there are no results of a green final sweep
  zh: 没有已通过的最终 sweep 的结果
unmet (facts.sweep_results.uncovered == []):
  en: the final sweep's results do not cover every point and default eval
  zh: 最终 sweep 的结果没有覆盖全部测试点和默认评测
unmet in lifecycle/coverage (count(uncovered) > 0):
  en: the final sweep has a result for every point and default eval
  zh: 最终 sweep 的每个测试点和默认评测都有结果

# Rules that replace the winner
unmet (arbiter.first.action in facts.launches):
  en: the next step, {arbiter.first.action}, takes no GPUs
  zh: 下一步 {arbiter.first.action} 不占用 GPU
unmet (arbiter.first.action == "retry"):
  en: no retry is due
  zh: 现在不需要重试
unmet (input.evidence.capacity == "none"):
  en: no telemetry shows a full cluster
  zh: 没有遥测数据显示集群已满
unmet (input.evidence.capacity == "unknown"):
  en: no telemetry is stale or unreadable
  zh: 没有过期或无法读取的遥测数据
unmet ("wait" in facts.settings.actions):
  en: the setting lifecycle.actions does not list wait
  zh: 设置 lifecycle.actions 不包含 wait
unmet in lifecycle/no-capacity (facts.is_before(_defer_at)):
  en: the wait for room ended at {_defer_at}
  zh: 等待容量的期限已于 {_defer_at} 到达
unmet in lifecycle/no-capacity (not facts.is_before(_defer_at)):
  en: the cluster has until {_defer_at} to make room
  zh: 在 {_defer_at} 之前仍会等待集群空出容量
unmet in lifecycle/no-capacity (facts.is_before(until)):
  en: the wait for telemetry ended at {until}
  zh: 等待遥测数据的期限已于 {until} 到达
unmet in lifecycle/retry-wait (waits[min([used, count(waits) - 1])]):
  en: the settings list no wait before a retry
  zh: 设置中没有重试前的等待时间
unmet in lifecycle/retry-wait (facts.is_before(until)):
  en: the wait before this retry ended at {until}
  zh: 本次重试前的等待已于 {until} 结束
unmet in lifecycle/launch-lost (launch.action == arbiter.first.action):
  en: it is not yet time to request the {launch.action} again
  zh: 现在还不需要再次请求未得到响应的 {launch.action}
unmet in lifecycle/launch-lost (launch.head == input.pull.head):
  en: the unanswered request was for an earlier head
  zh: 未得到响应的请求针对的是更早的 head
unmet in lifecycle/launch-lost (tries >= settings.launch.max_tries):
  en: the run has been asked for {tries} of {settings.launch.max_tries} times
  zh: 该运行已请求 {tries}/{settings.launch.max_tries} 次
unmet (some refusal in facts.refusals):
  en: no step has been refused at this head
  zh: 当前 head 上没有被拒绝的步骤
unmet in lifecycle/refused (refusal.action == arbiter.first.action):
  en: the refused step belongs to {refusal.action}, which is not the next action
  zh: 被拒绝的步骤属于 {refusal.action}，而它不是下一个动作
unmet in lifecycle/refused (refusal.refused in {"dispatch", "rerun", "commit", "label", "unlabel", "ready", "close"}):
  en: the refused step, {refusal.refused}, can be left out
  zh: 被拒绝的步骤 {refusal.refused} 可以省略
unmet in lifecycle/refused (not refusal.action in {"block", "escalate"}):
  en: the refused step was itself part of asking for help
  zh: 被拒绝的步骤本身就是求助的一部分
