fix.image: {en: "changed {old} to {new}", zh: "已将 {old} 改为 {new}"}
fix.entry: {en: "appended an entry for {keys}", zh: "已为 {keys} 追加条目"}
fix.entry-rewritten: {en: "rewrote the last entry, now for {keys}", zh: "已重写最后一个条目，现包含 {keys}"}
fix.entry-removed: {en: "removed the last entry, since its configs are as on the base again", zh: "已删除最后一个条目，因为其配置已与基础分支一致"}
fix.entry-says: {en: "it says: {line}", zh: "条目内容：{line}"}
fix.placeholder: {en: "its pr-link is a placeholder, which klaud-policy fix --pr N fills in", zh: "其 pr-link 是占位符，可用 klaud-policy fix --pr N 填写"}
fix.left: {en: "not fixed: {problem}", zh: "未修复：{problem}"}
fix.left-with-help: {en: "not fixed: {problem}; {help}", zh: "未修复：{problem}；{help}"}
bump.nothing: {en: "nothing to change", zh: "没有需要更改的内容"}
bump.refused: {en: "refused, and nothing was changed", zh: "已拒绝，未做任何更改"}
bump.named: {en: "a new entry already names {keys}; check that its description is still true", zh: "已有新条目列出 {keys}；请确认其描述仍然正确"}
