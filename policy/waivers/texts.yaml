waivers.expired:
  en: "the waiver {name} of {rule} for {config} ran out after {until}"
  zh: "针对 {config} 的 {rule} 豁免 {name} 已于 {until} 之后过期"
waivers.expired.help:
  en: "remove it from waivers.granted in the settings, or give it a later date"
  zh: "请从设置的 waivers.granted 中删除它，或延后其日期"

waivers.unused.comment:
  en: "{by} waived {rule}, but nothing breaks that rule"
  zh: "{by} 豁免了 {rule}，但没有违反该规则的问题"
waivers.unused.comment.help:
  en: "a waiver names the rule id that a finding shows, or its category as in results/*"
  zh: "豁免应写出问题所显示的规则 ID，或其类别（如 results/*）"

waivers.unused.granted:
  en: "the waiver {name} of {rule} for {config} excuses nothing here"
  zh: "针对 {config} 的 {rule} 豁免 {name} 在此未豁免任何问题"
waivers.unused.granted.help:
  en: "remove it from waivers.granted in the settings if it is no longer needed"
  zh: "如已不再需要，请从设置的 waivers.granted 中删除它"

waivers.ignored.author:
  en: "{by} cannot waive {rule} on their own pull request"
  zh: "{by} 不能在自己的 PR 上豁免 {rule}"
waivers.ignored.author.help:
  en: "ask another maintainer to comment: {command} {rule} REASON"
  zh: "请另一位维护者评论：{command} {rule} 原因"

waivers.ignored.bot:
  en: "{by} is a bot and cannot waive {rule}"
  zh: "{by} 是机器人，不能豁免 {rule}"
waivers.ignored.bot.help:
  en: "ask a maintainer to comment: {command} {rule} REASON"
  zh: "请维护者评论：{command} {rule} 原因"

waivers.ignored.permission:
  en: "{by} lacks the access needed to waive {rule}"
  zh: "{by} 没有豁免 {rule} 所需的权限"
waivers.ignored.permission.help:
  en: "ask a maintainer to comment: {command} {rule} REASON"
  zh: "请维护者评论：{command} {rule} 原因"

waivers.ignored.edited:
  en: "the comment in which {by} waives {rule} was edited, so it does not count"
  zh: "{by} 豁免 {rule} 的评论被编辑过，因此无效"
waivers.ignored.edited.help:
  en: "post a new comment: {command} {rule} REASON"
  zh: "请发表新评论：{command} {rule} 原因"

waivers.ignored.incomplete:
  en: "the waiver by {by} lacks a rule or a reason"
  zh: "{by} 的豁免缺少规则或原因"
waivers.ignored.incomplete.help:
  en: "post a new comment with both on one line: {command} RULE REASON"
  zh: "请发表新评论，并在同一行写明两者：{command} 规则 原因"

waivers.ignored.never:
  en: "{by} waived {rule}, which cannot be waived"
  zh: "{by} 豁免了 {rule}，但该规则不可豁免"
waivers.ignored.never.help:
  en: "fix the finding; the setting waivers.never lists such rules"
  zh: "请修复该问题；设置 waivers.never 列出了此类规则"

waivers.ignored.unplaced:
  en: "GitHub has no record that this commit was the head when {by} waived {rule}"
  zh: "GitHub 没有记录表明 {by} 豁免 {rule} 时 PR 的最新提交就是此提交"
waivers.ignored.unplaced.help:
  en: "once this commit has a status, post a new comment: {command} {rule} REASON"
  zh: "待此提交有状态后，请发表新评论：{command} {rule} 原因"

waivers.ignored.other-head:
  en: "{by} waived {rule} for commit {head}, and the pull request has changed since"
  zh: "{by} 针对提交 {head} 豁免了 {rule}，但此后 PR 已有改动"
waivers.ignored.other-head.help:
  en: "if it still holds, post a new comment: {command} {rule} REASON"
  zh: "如仍然适用，请发表新评论：{command} {rule} 原因"
