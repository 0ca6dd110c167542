review.sign-off.missing:
  en: no code owner has signed off on {paths}
  zh: 尚无代码所有者签核 {paths}
review.sign-off.missing.help:
  en: "Ask one of these to post the base branch's review checklist: {owners}."
  zh: 请以下所有者之一发布基础分支上的审阅清单：{owners}。
review.sign-off.incomplete:
  en: "the sign-off by {by} for {paths} neither ticks nor explains these items of the base branch's checklist: {items}"
  zh: "{by} 对 {paths} 的签核既未勾选也未说明基础分支清单中的以下各项：{items}"
review.sign-off.incomplete.help:
  en: Edit the sign-off. Copy any item that it lacks, then tick each box or give a reason on its line, such as "N/A, because …".
  zh: 请编辑该签核：补上缺少的项，然后勾选每一项，或在该行写明理由，例如 "N/A, because …"。
review.unjudged.owners:
  en: could not tell whether a signer is one of {owners}, who own {paths}
  zh: 无法确认签核人是否属于 {paths} 的所有者 {owners}
review.unjudged.owners.help:
  en: Confirm it by hand, or use a token that may read the organisation's teams.
  zh: 请人工确认，或改用有权读取组织团队的令牌。
review.unjudged.checklist:
  en: the sign-off's items were not checked, because the base branch has no checklist at {paths}
  zh: 基础分支的 {paths} 处没有清单，因此未核对签核的各项
review.unjudged.checklist.help:
  en: Set review.checklists to the checklist's path.
  zh: 请将 review.checklists 设为清单的路径。
review.unjudged.posts:
  en: "a sign-off may be among the posts that could not be read: {lists}"
  zh: 签核可能位于未能读取的内容中：{lists}
review.unjudged.posts.help:
  en: Give the token read access to pull requests, or post the sign-off as a new comment.
  zh: 请为令牌授予 PR 的读取权限，或将签核作为新评论发布。
review.unjudged.reuse:
  en: could not tell whether the author of the reuse command has write access
  zh: 无法确认复用命令的作者是否具有写权限
review.unjudged.reuse.help:
  en: Set GITHUB_TOKEN to a token that may read the repository's collaborators.
  zh: 请将 GITHUB_TOKEN 设为有权读取仓库协作者的令牌。
review.reuse:
  en: nobody with write access has asked to reuse a sweep, so merging this entry would publish no results
  zh: 尚无具备写权限的人要求复用 sweep，此时合并该条目不会发布任何结果
review.reuse.help:
  en: Once the sweep has passed, a maintainer comments "/use RUN_ID" on a line of its own.
  zh: sweep 通过后，由维护者单独一行评论 "/use RUN_ID"。
review.one-checklist:
  en: "{by} posted another checklist, at {url}"
  zh: "{by} 又发布了一份清单：{url}"
review.one-checklist.help:
  en: Keep one checklist and edit it in place. Delete the other, or dismiss it if it is a review.
  zh: 请只保留一份清单并就地编辑。删除另一份；若它是一条审阅，则将其撤销。
