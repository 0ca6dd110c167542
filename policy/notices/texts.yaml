notices.reminder.thanks:
  en: Thank you for contributing. Three things will get this pull request merged sooner.
  zh: 感谢贡献。做好以下三件事，此 PR 可以更快合并。
notices.reminder.review:
  en: "**Review.** Before you contact a core maintainer, ask a CODEOWNER of the changed files to post the review checklist here. It must be copied exactly, with its first line, and stay in English."
  zh: "**审阅。** 联系核心维护者之前，请先请所改文件的 CODEOWNER 在此发布审阅清单。清单必须连同首行原样复制，并保持英文。"
notices.reminder.checklist:
  en: "Use [the current checklist]({url})."
  zh: "请使用[最新的清单]({url})。"
notices.reminder.sweep:
  en: "**Sweep.** Benchmarks run only if the pull request adds a changelog entry and has exactly one of these labels: {labels}. The first is recommended. These labels only change a sweep: {modifiers}. For a fork, a maintainer sets the label."
  zh: "**Sweep。** 只有当 PR 添加了变更日志条目，且恰好带有以下标签之一时，才会运行基准测试：{labels}。推荐使用第一个。以下标签只用于调整 sweep：{modifiers}。来自 fork 的 PR 由维护者添加标签。"
notices.reminder.merged:
  en: "**After the merge.** The author sees to it that every GitHub Actions job passes. If one fails by chance, rerun it."
  zh: "**合并之后。** 作者需确保所有 GitHub Actions 任务通过。偶发失败的任务请重新运行。"

notices.sign-off:
  en: "Mechanical checks of the sign-off: {verdict}"
  zh: 签核的机械核对：{verdict}
notices.sign-off.subject:
  en: "This is about [the sign-off]({url}) by {signer}, at commit {head}. It is advice, and blocks nothing."
  zh: "本结论针对 {signer} 的[签核]({url})，对应提交 {head}。它仅供参考，不会阻止合并。"
notices.sign-off.left:
  en: >-
    **Not checked here, and left to a person:** whether the ticks and the reasons are true; the eval scores and the image
    that they ran on; the linked recipe; image origin and engine order; deprecated models; changes to the architecture or
    to the draft's precision; the chat template; engine patches; golden acceptance; append-only isolation; the number of
    Pareto points; Dynamo's metrics; and whether the description and the recipes match the change.
    The klaud-policy check reports on some of these.
  zh: "**以下项目未在此核对，需人工判断：** 勾选和理由是否属实；评测分数及其所用镜像；所链接的 recipe；镜像来源与引擎顺序；已弃用的模型；对模型结构或草稿精度的改动；对话模板；引擎补丁；黄金接受长度；append-only 的隔离性；Pareto 点数；Dynamo 指标；描述和 recipe 是否与改动一致。其中部分项目由 klaud-policy 检查报告。"
notices.sign-off.withdrawn:
  en: The sign-off that this comment was about has been withdrawn, so its verdict no longer holds.
  zh: 此评论所针对的签核已被撤回，原结论不再有效。

notices.sign-off.owners:
  en: Check 0 (code owners)
  zh: 检查 0（代码所有者）
notices.sign-off.owners.none:
  en: no changed path has an owner.
  zh: 所改路径均没有所有者。
notices.sign-off.owners.covered:
  en: an owner has signed for every changed path.
  zh: 每个所改路径都有所有者签核。
notices.sign-off.owners.unknown:
  en: a person must confirm that the signer is one of the owners below.
  zh: 需人工确认签核人属于下列所有者。
notices.sign-off.owners.lacking:
  en: some paths still need the sign-off of one of their owners.
  zh: 部分路径仍需其所有者之一签核。
notices.sign-off.detail.owns:
  en: "The signer may sign for: {paths}"
  zh: 签核人可签核：{paths}
notices.sign-off.detail.signed-by-other:
  en: "Signed by {others} instead: {paths}"
  zh: 已由 {others} 签核：{paths}
notices.sign-off.detail.membership-unknown:
  en: "Could not tell whether the signer is in a team among {owners}, who own: {paths}"
  zh: 无法确认签核人是否属于 {owners} 中的团队，涉及：{paths}
notices.sign-off.detail.not-owner:
  en: "Only {owners} may sign for: {paths}"
  zh: 只有 {owners} 可签核：{paths}

notices.sign-off.sweep:
  en: Check 1 (sweep and evals)
  zh: 检查 1（sweep 与评测）
notices.sign-off.sweep.none:
  en: no new changelog entry runs a config.
  zh: 没有会运行配置的新变更日志条目。
notices.sign-off.sweep.green:
  en: run {run} passed the benchmark and eval jobs that the entries ask for, and nothing that it measured has changed since.
  zh: 运行 {run} 通过了条目要求的基准测试和评测任务，且其测量的内容此后没有变化。
notices.sign-off.sweep.behind:
  en: run {run} passed on an earlier commit. A person must decide whether the later commits change its results.
  zh: 运行 {run} 在较早的提交上通过。之后的提交是否影响其结果，需人工判断。
notices.sign-off.sweep.unread:
  en: the jobs of run {run} could not be read, and no other sweep passed.
  zh: 无法读取运行 {run} 的任务，也没有其他通过的 sweep。
notices.sign-off.sweep.lacking:
  en: no commit of this pull request has a finished sweep in which benchmarks and evals ran and none of them failed.
  zh: 此 PR 的所有提交都没有一次已结束的、运行了基准测试和评测且无任务失败的 sweep。

notices.sign-off.reuse:
  en: Check 4 (reuse command)
  zh: 检查 4（复用命令）
notices.sign-off.reuse.none:
  en: there is no sweep to reuse.
  zh: 没有需要复用的 sweep。
notices.sign-off.reuse.yes:
  en: someone with write access has asked to reuse a sweep.
  zh: 已有具备写权限的人要求复用 sweep。
notices.sign-off.reuse.no:
  en: before the merge, someone with write access must comment `/use RUN_ID`.
  zh: 合并之前，需由具备写权限的人评论 `/use RUN_ID`。
notices.sign-off.reuse.unknown:
  en: there is a reuse command, but its author's permission could not be read.
  zh: 已有复用命令，但无法读取其作者的权限。

notices.sign-off.checklist:
  en: Check 5 (checklist)
  zh: 检查 5（清单）
notices.sign-off.checklist.none:
  en: the base branch has no checklist to compare it with.
  zh: 基础分支上没有可供比对的清单。
notices.sign-off.checklist.complete:
  en: each of the {count} items of the base branch's checklist is ticked or explained.
  zh: 基础分支清单的 {count} 项均已勾选或说明。
notices.sign-off.checklist.lacking:
  en: edit the sign-off, and tick or explain these items of the base branch's checklist. Write a reason on the item's line, or in the details with the item's number.
  zh: 请编辑签核，勾选或说明基础分支清单中的以下各项。理由可写在该项所在行，或写在补充说明中并注明第几项。
notices.sign-off.detail.missing:
  en: "Item {number} is missing: {item}"
  zh: 缺少第 {number} 项：{item}
notices.sign-off.detail.unticked:
  en: "Item {number} is not ticked, and no reason was found: {item}"
  zh: 第 {number} 项未勾选，也未找到理由：{item}
notices.sign-off.detail.explained:
  en: "Item {number} is not ticked, and a person should read the reason: {item}"
  zh: 第 {number} 项未勾选，其理由需人工阅读：{item}
