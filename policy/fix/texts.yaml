fix.nothing: {en: "nothing to fix", zh: "没有需要修复的内容"}
fix.mended: {en: 'saved as UTF-8, without stray tabs or a final "---"', zh: '已保存为 UTF-8，并去除多余的制表符和末尾的 "---"'}
fix.conflict: {en: "resolved the conflict, with our entries ({count}) after the base's; git add the file to go on", zh: "已解决冲突，本分支的条目（{count}）排在基础分支之后；请 git add 该文件后继续"}
fix.moved: {en: "moved new entries to the end ({count})", zh: "已将新条目移到末尾（{count}）"}
fix.restored: {en: "restored old entries ({count})", zh: "已恢复旧条目（{count}）"}
fix.linked: {en: "filled in pr-link ({count})", zh: "已填写 pr-link（{count}）"}
fix.bytes: {en: "restored old lines, white space and encoding", zh: "已恢复旧行、空白和编码"}
fix.dropped: {en: "left out: {line}", zh: "已略去：{line}"}
