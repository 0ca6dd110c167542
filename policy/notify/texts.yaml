notify.comment:
  en: "{rule}: post the comment {name}"
  zh: "{rule}：发布评论 {name}"
notify.edit:
  en: "{rule}: edit the comment {name}"
  zh: "{rule}：更新评论 {name}"
notify.label:
  en: "{rule}: add the label {name}"
  zh: "{rule}：添加标签 {name}"
notify.unlabel:
  en: "{rule}: remove the label {name}"
  zh: "{rule}：移除标签 {name}"
notify.review:
  en: "{rule}: ask {name} for a review"
  zh: "{rule}：请求 {name} 审阅"
notify.refused:
  en: "{rule}: not carried out: {error}"
  zh: "{rule}：未执行：{error}"
notify.nothing:
  en: "There is nothing to write. Effects that hold already: {settled}."
  zh: 没有需要写入的内容。已生效的效果：{settled} 项。
notify.dry-run:
  en: This is a dry run, and nothing was written. Add --apply to write it.
  zh: 这是试运行，未写入任何内容。加上 --apply 即可写入。
notify.done:
  en: Carried out {applied} of {due}.
  zh: 共 {due} 项，已执行 {applied} 项。
