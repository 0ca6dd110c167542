config.runner: {en: 'the runner "{runner}" is not in {file}', zh: '运行器 "{runner}" 不在 {file} 中'}
config.runner.help: {en: "add the label there, or use one such as {labels}", zh: "请在该文件中添加此标签，或改用已有标签，例如 {labels}"}
config.runner-unjudged: {en: 'the runner "{runner}" was not checked, because {file} gives no labels', zh: '未检查运行器 "{runner}"，因为 {file} 中没有 labels'}
config.runner-unjudged.help: {en: "check by hand that a machine has this label", zh: "请手动确认有机器带有此标签"}
config.key: {en: 'the {field} "{value}" does not agree with the key "{key}"', zh: '{field} "{value}" 与配置键 "{key}" 不一致'}
config.key.help: {en: 'correct the field, or start the key with "{start}"', zh: '请更正该字段，或让配置键以 "{start}" 开头'}
config.duplicate-point: {en: '"{key}" already runs this point at concurrency {concs}', zh: '"{key}" 已包含并发 {concs} 的同一测试点'}
config.duplicate-point.help: {en: "remove the repeat, or change what should differ", zh: "请删除重复项，或修改本应不同的字段"}
config.open-engine-first:
  en: '"{key}" runs {framework}, and no vLLM or SGLang config runs {model} on {gpu} yet'
  zh: '"{key}" 使用 {framework}，而 {gpu} 上的 {model} 还没有 vLLM 或 SGLang 配置'
config.open-engine-first.help:
  en: "add that config first, or explain in the sign-off why neither engine supports this model"
  zh: "请先添加该配置，或在签核中说明这两个引擎为何不支持此模型"
config.curve-points: {en: 'this curve of "{key}" has only {count} of the {least} points that a curve needs', zh: '"{key}" 的这条曲线需要 {least} 个测试点，但只有 {count} 个'}
config.curve-points.help: {en: "add concurrencies, or ask an admin to approve the short curve", zh: "请增加并发数，或请管理员批准这条较短的曲线"}
config.result-name:
  en: 'a result file of "{key}" would have a name of {length} bytes, and the limit is {most}'
  zh: '"{key}" 的结果文件名将有 {length} 字节，而上限是 {most}'
config.result-name.help:
  en: "split the row's concurrencies over several rows, or shorten the name of its offload backend"
  zh: "请将该行的并发数拆分到多行，或缩短其卸载后端的名称"
