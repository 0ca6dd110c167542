text.commit-subject: {en: 'the subject of commit {sha} is not conventional English: "{subject}"', zh: '提交 {sha} 的标题不是英文的约定式提交格式："{subject}"'}
text.commit-subject.help:
  en: 'reword it like "fix(config): lower the batch size", and put the Chinese in the body'
  zh: '请改写为 "fix(config): lower the batch size" 这样的格式，并把中文写在正文中'
text.title-prefix: {en: "the Chinese half of the title lacks the prefix {prefix}", zh: "标题的中文部分缺少前缀 {prefix}"}
text.title-prefix.help: {en: 'write "{prefix} English / {prefix} 中文"', zh: '请写作 "{prefix} English / {prefix} 中文"'}
text.collapsed-chinese: {en: "the body's Chinese is not in a collapsed block", zh: "正文的中文没有放在折叠区块中"}
text.collapsed-chinese.help:
  en: "put it between <details><summary>中文</summary> and </details>"
  zh: "请将其放在 <details><summary>中文</summary> 与 </details> 之间"
text.port-steps:
  en: "the power model changes, and the body lacks these steps of its port: {steps}"
  zh: "功耗模型已更改，但正文缺少以下移植步骤：{steps}"
text.port-steps.help: {en: "list the four steps of power_model/AGENTS.md in the body", zh: "请在正文中列出 power_model/AGENTS.md 的四个步骤"}
