# The frame around findings, in every output format.
report.severity.error: {en: "error", zh: "错误"}
report.severity.warning: {en: "warning", zh: "警告"}
report.severity.notice: {en: "notice", zh: "提示"}
report.error: {en: "{count} error", zh: "{count} 个错误"}
report.errors: {en: "{count} errors", zh: "{count} 个错误"}
report.warning: {en: "{count} warning", zh: "{count} 个警告"}
report.warnings: {en: "{count} warnings", zh: "{count} 个警告"}
report.notice: {en: "{count} notice", zh: "{count} 条提示"}
report.notices: {en: "{count} notices", zh: "{count} 条提示"}
report.clean: {en: "pass: no findings", zh: "通过：未发现问题"}
report.pass: {en: "pass: {warning}, {notice}", zh: "通过：{warning}，{notice}"}
report.fail: {en: "fail: {error}, {warning}, {notice}", zh: "未通过：{error}，{warning}，{notice}"}
report.help: {en: "help: {help}", zh: "建议：{help}"}
report.waived: {en: "waived by {by}: {reason}", zh: "已由 {by} 豁免：{reason}"}
report.waived-until: {en: "waived by {by} until {until}: {reason}", zh: "已由 {by} 豁免至 {until}：{reason}"}
report.more: {en: "{count} more findings are not shown.", zh: "另有 {count} 项未显示。"}

# What the verdict is about.
report.last-line: {en: "{summary}; {scope}", zh: "{summary}；{scope}"}
report.compared: {en: "compared {head} with {base}: {files} changed", zh: "已比较 {head} 与 {base}：{files}有改动"}
report.compared-behind:
  en: "compared {head} with {base} at their merge base {merge_base}: {files} changed"
  zh: "已比较 {head} 与 {base} 的合并基点 {merge_base}：{files}有改动"
report.compared-nothing: {en: "nothing to compare: {head} adds nothing to {base}", zh: "没有可比较的内容：{head} 相对 {base} 没有任何改动"}
report.working-tree: {en: "the working tree", zh: "工作区"}
report.read-tree: {en: "read {files} ({configs})", zh: "已读取 {files}（{configs}）"}
report.read-results: {en: "read {points} and {evals}, {matched} with a baseline", zh: "已读取 {points}和 {evals}，其中 {matched} 项有基线"}
report.file: {en: "{count} file", zh: "{count} 个文件"}
report.files: {en: "{count} files", zh: "{count} 个文件"}
report.config: {en: "{count} config", zh: "{count} 个配置"}
report.configs: {en: "{count} configs", zh: "{count} 个配置"}
report.point: {en: "{count} point", zh: "{count} 个测试点"}
report.points: {en: "{count} points", zh: "{count} 个测试点"}
report.eval: {en: "{count} eval", zh: "{count} 项评测"}
report.evals: {en: "{count} evals", zh: "{count} 项评测"}
