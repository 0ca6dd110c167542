plan.pick:
  en: Its results on {image} are {days} days old, and {found} of its {points} points have a baseline.
  zh: 它在 {image} 上的结果已有 {days} 天，{points} 个测试点中有 {found} 个有基线。
plan.pick.unpublished:
  en: It has no published results, and the settings ask for no baseline.
  zh: 它没有已发布的结果，设置也不要求基线。
plan.resume:
  en: An earlier start claimed it and was cut short.
  zh: 先前的 start 已认领它，但中途停止。
plan.note.age-unknown:
  en: The age of the new image is unknown.
  zh: 新镜像的发布时间未知。
plan.note.capacity-unknown:
  en: Whether its cluster has room is unknown.
  zh: 其集群是否有空余未知。

plan.unreadable:
  en: Its image cannot be read; `validate` shows what is wrong with the config.
  zh: 无法读取它的镜像；`validate` 会指出配置的问题。
plan.not-agentx:
  en: It has no AgentX scenario, and the setting plan.without_agentx is off.
  zh: 它没有 AgentX 场景，且设置 plan.without_agentx 未开启。
plan.excluded:
  en: The setting plan.exclude lists {pattern}.
  zh: 设置 plan.exclude 列出了 {pattern}。
plan.open-candidate:
  en: "Its candidate #{pull} is open ({stage})."
  zh: "它的候选 #{pull} 尚未关闭（{stage}）。"
plan.claimed:
  en: The branch {branch} claims it.
  zh: 分支 {branch} 已认领它。
plan.claimed.ended:
  en: "#{pull} has ended, but the branch {branch} still claims it. If the bot's next cleanup leaves that branch, delete it."
  zh: "#{pull} 已结束，但分支 {branch} 仍认领着它。如果机器人下次清理后该分支仍在，请将其删除。"
plan.open-pull:
  en: "The open pull request #{pull} changes {key}."
  zh: "未关闭的 PR #{pull} 修改了 {key}。"
plan.open-pull.recipe:
  en: "The open pull request #{pull} changes a recipe of {key}."
  zh: "未关闭的 PR #{pull} 修改了 {key} 的 recipe。"
plan.open-pull.unread:
  en: "The open pull request #{pull} may change {file}, and its diff could not be read."
  zh: "未关闭的 PR #{pull} 可能修改了 {file}，但无法读取其 diff。"
plan.mixed-images:
  en: "Its configs make one curve but use different images: {images}."
  zh: 它的配置属于同一条曲线，却使用不同的镜像：{images}。
plan.no-newer-image:
  en: "It has no newer image ({why})."
  zh: 它没有更新的镜像（{why}）。
plan.image-unknown:
  en: "It may have a newer image ({why})."
  zh: 它可能有更新的镜像（{why}）。
plan.image-unknown.not-asked:
  en: The registry was not asked about its image when the snapshot was taken.
  zh: 生成快照时没有就它的镜像查询镜像仓库。
plan.image-too-young:
  en: "{image} is less than {hours} hours old, and can be picked from {until}."
  zh: "{image} 发布不足 {hours} 小时，{until} 之后才可选用。"
plan.image-age-unknown:
  en: The age of {image} is unknown, and the setting plan.images.pick_unknown_age is off.
  zh: "{image} 的发布时间未知，且设置 plan.images.pick_unknown_age 未开启。"
plan.branch:
  en: The branch {branch} is left from an earlier candidate; delete it to free the family.
  zh: 分支 {branch} 是先前候选遗留的；删除它即可释放该配置族。
plan.baseline-unknown:
  en: The dashboard did not answer, so its baseline is unknown.
  zh: 仪表盘没有响应，因此其基线未知。
plan.holds-unknown:
  en: A candidate's comments could not be read, so a hold on it may be missing.
  zh: 无法读取某个候选的评论，因此可能遗漏了针对它的搁置。
plan.no-baseline:
  en: Only {found} of its {points} points have a published baseline on {image}; a pick needs {needed}.
  zh: 它的 {points} 个测试点中只有 {found} 个在 {image} 上有已发布的基线；至少需要 {needed} 个。
plan.no-baseline.unpublished:
  en: The dashboard has no results of its curve, so there is no baseline.
  zh: 仪表盘上没有它的曲线，因此没有基线。
plan.awaiting-person:
  en: "{count} candidates of {file} await a person, and the limit is {limit}."
  zh: "{file} 已有 {count} 个候选在等待人工处理，上限为 {limit}。"
plan.at-work:
  en: "It must wait: {count} candidates are in progress or picked, and the limit is {limit}."
  zh: 它在等待名额：已有 {count} 个候选在运行或被选中，上限为 {limit}。
plan.capacity.none:
  en: There is no capacity for its largest job on {runners}.
  zh: "{runners} 没有容量运行它最大的作业。"
plan.capacity.reserved:
  en: Earlier picks have reserved the free capacity of {runners}.
  zh: "{runners} 的空余容量已被先前选中的配置族预留。"
plan.capacity.unknown:
  en: The capacity of {runners} is unknown, so it gets no further pick in this plan.
  zh: "{runners} 的容量未知，因此本次计划不再为它选择更多配置族。"
plan.untried:
  en: The plan did not reach it when the snapshot was taken, so its baseline and capacity were not read.
  zh: 生成快照时尚未轮到它，因此没有读取其基线和容量。
plan.refused:
  en: "`start` refuses it: {why}"
  zh: "`start` 拒绝了它：{why}"

plan.hold.image:
  en: "{image} is held, because #{pull} ended as {ending}."
  zh: "{image} 已被搁置，因为 #{pull} 以 {ending} 结束。"
plan.hold.family:
  en: "It is held until {until}, because #{pull} ended as {ending}."
  zh: "它被搁置到 {until}，因为 #{pull} 以 {ending} 结束。"
plan.hold.incompatible:
  en: "{image} is held for all families, because it was incompatible for {count} families ({pulls})."
  zh: "{image} 对所有配置族搁置，因为它与 {count} 个配置族不兼容（{pulls}）。"
plan.hold.infra:
  en: "{cluster} is limited to {picks} pick until {until}, because {pulls} ended on infra failures there."
  zh: "{cluster} 在 {until} 之前最多选择 {picks} 个配置族，因为 {pulls} 在该集群因基础设施故障结束。"

plan.unknown.dashboard:
  en: "The dashboard could not be read, so nothing new is picked: {error}"
  zh: 无法读取仪表盘，因此不会选择新的配置族：{error}
plan.unknown.baseline:
  en: "The baseline of {keys} could not be read: {error}"
  zh: 无法读取 {keys} 的基线：{error}
plan.unknown.no-telemetry:
  en: No capacity telemetry is configured, so no nodes are reserved and no cluster counts as busy.
  zh: 未配置容量遥测，因此不预留节点，也不认为任何集群繁忙。
plan.unknown.capacity:
  en: The telemetry does not tell the capacity of {runners}.
  zh: 遥测数据无法说明 {runners} 的容量。
plan.unknown.registry:
  en: "{image} may have a newer image ({why})."
  zh: "{image} 可能有更新的镜像（{why}）。"
plan.unknown.master:
  en: "{file} cannot be read, so its families are missing: {error}"
  zh: 无法读取 {file}，因此缺少其中的配置族：{error}
plan.unknown.record:
  en: "A record of #{pull} cannot be read: {error}"
  zh: "无法读取 #{pull} 的一条记录：{error}"
plan.unknown.comments:
  en: "The comments of #{pull} could not be read, so its stage, budgets and outcome are unknown: {error}"
  zh: "无法读取 #{pull} 的评论，因此其阶段、预算和结果未知：{error}"
plan.unknown.failures:
  en: "Some recent failures of the candidates were not read, so a shared cause may be missing: {error}"
  zh: 候选近期的部分失败未被读取，因此可能遗漏共同原因：{error}
plan.unknown.family:
  en: "Neither the records nor the diff of #{pull} tell which configs it is for."
  zh: "#{pull} 的记录和 diff 都无法说明它针对哪些配置。"
plan.unknown.diff:
  en: "The diff of #{pull} could not be read: {error}"
  zh: "无法读取 #{pull} 的 diff：{error}"

plan.heading.picks: {en: "Picked ({count})", zh: "已选中（{count}）"}
plan.heading.skipped: {en: "Skipped ({count})", zh: "已跳过（{count}）"}
plan.heading.holds: {en: "Holds ({count})", zh: "搁置（{count}）"}
plan.heading.unknown: {en: "Unknown ({count})", zh: "未知（{count}）"}
plan.summary:
  en: "Families: {families}. Picks: {picks}. Candidates already in progress: {at_work} of {limit}."
  zh: 配置族：{families} 个。选中：{picks} 个。已占用名额：{at_work}/{limit}。
plan.dry-run:
  en: Nothing was written; `plan --apply` opens the picks.
  zh: 未写入任何内容；`plan --apply` 会为选中的配置族创建 PR。
plan.opened: {en: "Opened {url}", zh: "已创建 {url}"}
plan.failed: {en: "Not opened: {error}", zh: "未创建：{error}"}
plan.busy:
  en: Another plan is opening candidates, so this one writes nothing.
  zh: 另一个 plan 正在创建候选，因此本次不写入任何内容。
