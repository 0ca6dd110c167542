# Why a file is not YAML that upstream reads.
yaml.syntax: {en: "invalid YAML: {detail}", zh: "YAML 无效：{detail}"}
yaml.syntax.help: {en: 'check the indentation of this line, and quote a value that holds ": " or " #"', zh: '请检查本行缩进；值中含有 ": " 或 " #" 时请加引号'}
yaml.json: {en: "invalid JSON: {detail}", zh: "JSON 无效：{detail}"}
yaml.json.help: {en: "look for a missing comma, quote or bracket here", zh: "请检查此处是否缺少逗号、引号或括号"}
yaml.quote: {en: "invalid YAML: a quoted value is not closed properly ({detail})", zh: "YAML 无效：引号未正确闭合（{detail}）"}
yaml.quote.help: {en: 'close the quote; inside double quotes write \" for " and \\ for \', zh: '请闭合引号；双引号内的 " 写作 \"，\ 写作 \\'}
yaml.bracket: {en: "invalid YAML: a list or mapping lacks a comma or its closing bracket", zh: "YAML 无效：列表或映射缺少逗号或右括号"}
yaml.bracket.help: {en: "separate the items with commas and close the bracket; quote a value that holds a bracket", zh: "请用逗号分隔各项并闭合括号；值中含括号时请加引号"}
yaml.alias: {en: "invalid YAML: a value that starts with * is read as an alias, and there is no such anchor", zh: "YAML 无效：以 * 开头的值被当作别名，但没有对应的锚点"}
yaml.alias.help: {en: "put a wildcard in quotes, or define the anchor above this line", zh: "通配符请加引号，或在本行之前定义该锚点"}
yaml.control: {en: "invalid YAML: this line holds a control character", zh: "YAML 无效：本行含有控制字符"}
yaml.control.help: {en: "remove it", zh: "请将其删除"}
yaml.tab: {en: "invalid YAML: a tab outside quotes", zh: "YAML 无效：引号之外出现制表符"}
yaml.tab.help: {en: "use spaces", zh: "请改用空格"}
yaml.conflict: {en: "the file holds a merge conflict marker", zh: "文件中残留合并冲突标记"}
yaml.conflict.help: {en: "resolve the conflict; for the changelog, run klaud-policy fix", zh: "请解决冲突；变更日志可运行 klaud-policy fix"}
yaml.second-document: {en: "a second YAML document starts here", zh: "此处开始了第二个 YAML 文档"}
yaml.second-document.help: {en: 'remove the "---" line: a file holds one document', zh: '请删除 "---" 行：一个文件只能有一个文档'}
yaml.duplicate-key: {en: 'the key "{detail}" is given twice; it is first on line {first}', zh: '键 "{detail}" 重复，首次出现在第 {first} 行'}
yaml.duplicate-key.help: {en: "remove or rename one: only the last would be used", zh: "请删除或重命名其中一个：只有最后一个会生效"}
yaml.missing-dash: {en: "this entry has no dash, so it is read as part of the entry above", zh: "该条目缺少短横线，因此被当作上一条目的一部分"}
yaml.missing-dash.help: {en: 'start it with "- config-keys:" in the first column', zh: '请在第一列以 "- config-keys:" 开头'}
yaml.anchor-redefined: {en: 'the anchor "&{detail}" is defined twice', zh: '锚点 "&{detail}" 被重复定义'}
yaml.anchor-redefined.help: {en: "give each anchor its own name", zh: "请为每个锚点使用不同的名称"}
yaml.alias-expansion: {en: 'the alias "*{detail}" holds itself, or aliases repeat more than {values} values', zh: '别名 "*{detail}" 包含自身，或别名展开超过 {values} 个值'}
yaml.alias-expansion.help: {en: "nest fewer aliases", zh: "请减少别名的嵌套"}
yaml.too-deep: {en: "values are nested more than {depth} deep", zh: "嵌套超过 {depth} 层"}
yaml.too-deep.help: {en: "flatten the structure", zh: "请减少嵌套层级"}
yaml.too-large: {en: "the file has more than {items} lines and list items", zh: "文件的行数与列表项超过 {items}"}
yaml.too-large.help: {en: "remove what was added by mistake", zh: "请删除误加的内容"}
yaml.too-many: {en: "the file has more than {entries} entries to read", zh: "文件中待读取的条目超过 {entries} 个"}
yaml.too-many.help: {en: "remove what was added by mistake", zh: "请删除误加的内容"}
yaml.tag: {en: 'the tag "{detail}" is not supported', zh: '不支持标签 "{detail}"'}
yaml.tag.help: {en: "remove the tag, or quote a value that starts with !", zh: "请删除该标签；以 ! 开头的值请加引号"}
yaml.tag-value: {en: 'the value is not of the type that its tag "{detail}" names', zh: '该值不符合标签 "{detail}" 指定的类型'}
yaml.tag-value.help: {en: "remove the tag", zh: "请删除该标签"}
yaml.reserved: {en: 'InferenceX cannot load "{detail}" without quotes: it looks like a date, a number or a special key, and is not a valid one here', zh: 'InferenceX 无法加载未加引号的 "{detail}"：它形似日期、数字或特殊键，但在此处无效'}
yaml.reserved.help: {en: "put it in quotes", zh: "请加引号"}
yaml.escape: {en: "invalid YAML: PyYAML does not know the escape {detail}", zh: "YAML 无效：PyYAML 不支持转义 {detail}"}
yaml.escape.help: {en: "remove the backslash: an apostrophe needs none inside double quotes", zh: "请删除反斜杠：双引号内的单引号无需转义"}
yaml.block-header: {en: 'invalid YAML: a comment directly follows "|" or ">"', zh: 'YAML 无效：注释紧跟在 "|" 或 ">" 之后'}
yaml.block-header.help: {en: 'put a space before "#"', zh: '请在 "#" 前加一个空格'}
yaml.directive: {en: 'invalid YAML: a line that starts with "%" is a directive, and PyYAML cannot read this one', zh: 'YAML 无效：以 "%" 开头的行是指令，InferenceX 无法读取该指令'}
yaml.directive.help: {en: 'remove the line, or start it with "#"', zh: '请删除该行，或在行首加 "#"'}
yaml.lookalike: {en: "invalid YAML: the character {detail} only looks like a space or a colon", zh: "YAML 无效：字符 {detail} 只是看起来像空格或冒号"}
yaml.lookalike.help: {en: "type it again as an ASCII space or colon", zh: "请改用半角空格或冒号"}
yaml.code-fence: {en: "invalid YAML: this line is a Markdown code fence", zh: "YAML 无效：本行是 Markdown 代码围栏"}
yaml.code-fence.help: {en: "remove the lines that start with three backticks", zh: "请删除以三个反引号开头的行"}
yaml.changelog-merge: {en: 'InferenceX cannot read "<<" in the changelog', zh: 'InferenceX 无法读取变更日志中的 "<<"'}
yaml.changelog-merge.help: {en: "write out the fields", zh: "请直接写出各字段"}
yaml.complex-key: {en: "a list or mapping is used as a key", zh: "列表或映射被用作键"}
yaml.complex-key.help: {en: "quote the text if it is meant as a string", zh: "如果本意是字符串，请加引号"}
yaml.merge: {en: '"<<" merges something that is not a mapping', zh: '"<<" 合并的对象不是映射'}
yaml.merge.help: {en: "give it an alias of a mapping", zh: "请使用映射的别名"}
yaml.encoding: {en: "this line is not UTF-8 text", zh: "本行不是 UTF-8 文本"}
yaml.encoding.help: {en: "save the file as UTF-8", zh: "请以 UTF-8 保存文件"}
yaml.utf16: {en: "the file is UTF-16, which InferenceX cannot read", zh: "文件为 UTF-16 编码，InferenceX 无法读取"}
yaml.utf16.help: {en: "save it as UTF-8, or run klaud-policy fix", zh: "请以 UTF-8 保存，或运行 klaud-policy fix"}
yaml.unreadable: {en: "the file cannot be read: {detail}", zh: "无法读取文件：{detail}"}
yaml.unreadable.help: {en: "restore it as a regular file inside the repository", zh: "请将其恢复为仓库内的普通文件"}
yaml.not-a-map: {en: "the file is empty, or is not a mapping of config keys", zh: "文件为空，或不是配置键的映射"}
yaml.not-a-map.help: {en: 'write each config as "key:" in the first column, with its fields indented below', zh: '请在第一列写 "键:"，并在其下缩进书写各字段'}
yaml.not-a-list: {en: "the file is not a list of entries", zh: "文件不是条目列表"}
yaml.not-a-list.help: {en: 'start each entry with "- config-keys:" in the first column', zh: '每个条目请在第一列以 "- config-keys:" 开头'}

# A changelog that is broken on the base branch.
yaml.broken-changelog: {en: "the changelog is broken on the base branch, so InferenceX cannot load it: {reason}", zh: "基础分支上的变更日志已损坏，InferenceX 无法加载：{reason}"}
yaml.broken-changelog.help: {en: "repair this line; no change to the changelog can pass until it parses", zh: "请修复本行；在变更日志能够解析之前，对它的任何修改都无法通过"}
yaml.repair-loses: {en: "the repair leaves out or rewords old lines ({count}), which could not be judged; the first is: {line}", zh: "此次修复略去或改写了旧行（{count}），无法判断是否合理；第一行是：{line}"}
yaml.repair-loses.help: {en: "put them back, unless they are part of the mistake", zh: "除非它们本身就是错误的一部分，否则请恢复"}
