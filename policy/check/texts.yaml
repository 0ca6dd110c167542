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
