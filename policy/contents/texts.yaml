# Files that a rule asked for and was not given.
contents.binary: {en: "this file is binary, so it was not judged by {rules}", zh: "该文件是二进制文件，因此未经 {rules} 检查"}
contents.binary.help: &by-hand
  en: 'check it by hand, or leave it out with a glob that starts with "!" in the rule''s METADATA'
  zh: '请人工核对，或在规则的 METADATA 中用以 "!" 开头的 glob 将其排除'
contents.too-large: {en: "this file is over {limit} bytes, so it was not judged by {rules}", zh: "该文件超过 {limit} 字节，因此未经 {rules} 检查"}
contents.too-large.help: {en: "check it by hand, or raise the setting contents.max_file_bytes", zh: "请人工核对，或调高设置 contents.max_file_bytes"}
contents.outside: {en: "this link leads outside the repository, so it was not judged by {rules}", zh: "该链接指向仓库之外，因此未经 {rules} 检查"}
contents.outside.help: *by-hand
contents.no-file:
  en: "this is a submodule, or a link that leads to no file, so it was not judged by {rules}"
  zh: "这是子模块，或是没有指向任何文件的链接，因此未经 {rules} 检查"
contents.no-file.help: *by-hand
contents.no-data: {en: "this file does not parse, so its data was not judged by {rules}", zh: "该文件无法解析，因此其数据未经 {rules} 检查"}
contents.no-data.help: &syntax {en: "fix its syntax, or check it by hand", zh: "请修正其语法，或人工核对"}
contents.no-shell: {en: "this script does not parse, so its commands were not judged by {rules}", zh: "该脚本无法解析，因此其命令未经 {rules} 检查"}
contents.no-shell.help: *syntax
contents.unchanged:
  en: "rules ask for unchanged files that are binary, are too large or do not parse ({count} in all): {names}"
  zh: "规则要求读取的部分未改动文件是二进制文件、过大或无法解析（共 {count} 个）：{names}"
contents.unchanged.help:
  en: 'this change is not at fault; use custom.reads_changed in the rule, or leave them out with a glob that starts with "!"'
  zh: '这不是本次变更的问题；请在规则中改用 custom.reads_changed，或用以 "!" 开头的 glob 将其排除'
contents.too-many:
  en: "rules ask for more files than the limits allow, so some were not judged ({count} in all): {names}"
  zh: "规则要求读取的文件超出限制，部分文件未被检查（共 {count} 个）：{names}"
contents.too-many.help:
  en: "narrow the rules' globs, or raise the settings contents.max_files and contents.max_total_bytes"
  zh: "请缩小规则的 glob 范围，或调高设置 contents.max_files 和 contents.max_total_bytes"

# Mistakes in a rule's request for files.
reads.missing: {en: "{package} reads input.contents, but asks for no files", zh: "{package} 读取了 input.contents，但没有请求任何文件"}
reads.missing.help:
  en: 'list globs under "custom: reads:" or "custom: reads_changed:" in the METADATA above its package line'
  zh: '请在 package 行上方 METADATA 的 "custom: reads:" 或 "custom: reads_changed:" 下列出 glob'
reads.misspelt: {en: "custom.{key} has no effect", zh: "custom.{key} 不起作用"}
reads.misspelt.help: {en: 'did you mean "{meant}"?', zh: '是否应为 "{meant}"？'}
reads.malformed: {en: "custom.{key} is not a list of globs from the repository's root", zh: "custom.{key} 不是从仓库根目录写起的 glob 列表"}
reads.malformed.help:
  en: 'write it as ["**/benchmarks/**/*.sh"], with every bracket closed and no "/" or "./" at the start or "/" at the end'
  zh: '请写成 ["**/benchmarks/**/*.sh"] 的形式：括号须闭合，不以 "/" 或 "./" 开头，也不以 "/" 结尾'
reads.no-effect: {en: "custom.{key} has no effect here: only notices and the rules that judge a change are given files", zh: "custom.{key} 在此处不起作用：只有通知和检查变更的规则才能获得文件"}
reads.no-effect.help: {en: "move it to the METADATA of the rule that needs the files", zh: "请将它移到需要这些文件的规则的 METADATA 中"}

# check --all.
report.as-new:
  en: "judged {files} ({configs}) as new, without the built-in changelog/ rules"
  zh: "已将 {files}（{configs}）视为新增进行检查，未使用内置的 changelog/ 规则"
all.broken-changelog: {en: "some entries of this file cannot be read, so rules did not see them", zh: "该文件的部分条目无法读取，因此规则未看到这些条目"}
all.broken-changelog.help: {en: "run klaud-policy validate to see the mistakes", zh: "请运行 klaud-policy validate 查看错误"}
