accepts.pattern: {en: "a regular expression in Go's syntax", zh: "Go 语法的正则表达式"}

config.header-comment: {en: 'a comment is added above "{key}"', zh: '在 "{key}" 上方新增了注释'}
config.header-comment.help:
  en: "remove it: git and the changelog record what a config is and where it came from; a reason belongs on the line that it explains"
  zh: "请删除：配置的用途和来源由 git 与变更日志记录；原因说明应写在对应的行旁"
config.image-origin: {en: 'the {framework} image "{image}" is not from {prefix}', zh: '{framework} 镜像 "{image}" 并非来自 {prefix}'}
config.image-origin.help: {en: "use the engine's official image, or explain the exception in the sign-off", zh: "请使用引擎的官方镜像，或在签核中说明例外原因"}

changelog.video-not-selected: {en: '"{key}" has only video scenarios, and the entry does not select them', zh: '"{key}" 只有视频场景，而该条目没有选择它'}
changelog.video-not-selected.help: {en: "add video-generation to scenario-type", zh: "请在 scenario-type 中加入 video-generation"}
changelog.removed.one: {en: "the old entry of {link} is removed", zh: "{link} 的旧条目被删除"}
changelog.removed.one.help: &unless-revert
  en: 'history is append-only: run klaud-policy fix to restore it; a revert that adds no entry may remove the entries of the one pull request that it names, as in "Revert #123"'
  zh: '历史只能追加：请运行 klaud-policy fix 恢复；不新增条目的回滚只能删除其指明的那一个 PR 的条目，例如 "Revert #123"'
changelog.removed.many: {en: "{count} old entries are removed, starting with that of {link}", zh: "{count} 个旧条目被删除，第一个属于 {link}"}
changelog.removed.many.help: *unless-revert
changelog.edited.one: {en: "the old entry of {link} is changed", zh: "{link} 的旧条目被修改"}
changelog.edited.one.help: &append {en: "say it in a new entry, then run klaud-policy fix to restore the old one", zh: "请改为新增条目，再运行 klaud-policy fix 恢复旧条目"}
changelog.edited.many: {en: "{count} old entries are changed, starting with that of {link}", zh: "{count} 个旧条目被修改，第一个属于 {link}"}
changelog.edited.many.help: *append
changelog.link.one: {en: "the link of an old entry is changed from {link}", zh: "旧条目的链接 {link} 被修改"}
changelog.link.one.help: &relink {en: "correct links to full pull request URLs, in a pull request that changes no other entry", zh: "链接修正应使用完整的 PR URL，并单独提交 PR"}
changelog.link.many: {en: "the links of {count} old entries are changed, starting with {link}", zh: "{count} 个旧条目的链接被修改，第一个是 {link}"}
changelog.link.many.help: *relink
changelog.moved.one: {en: "the old entry of {link} is moved", zh: "{link} 的旧条目被移动"}
changelog.moved.one.help: &restore {en: "history is append-only: run klaud-policy fix to restore it", zh: "历史只能追加：请运行 klaud-policy fix 恢复"}
changelog.moved.many: {en: "{count} old entries are moved, starting with that of {link}", zh: "{count} 个旧条目被移动，第一个属于 {link}"}
changelog.moved.many.help: *restore
changelog.tail: {en: "this new entry is not at the end of the changelog", zh: "新条目不在变更日志末尾"}
changelog.tail.help: {en: "run klaud-policy fix to move it", zh: "请运行 klaud-policy fix 将其移到末尾"}

changelog.final-newline: {en: "the changelog does not end in a newline", zh: "变更日志末尾缺少换行符"}
changelog.final-newline.help: &fix {en: "run klaud-policy fix", zh: "请运行 klaud-policy fix"}
changelog.changed-line: {en: 'the old line "{text}" is changed or removed', zh: '旧行 "{text}" 被修改或删除'}
changelog.changed-line.help: {en: "old lines keep even their trailing spaces: run klaud-policy fix", zh: "旧行连行尾空格也须保留：请运行 klaud-policy fix"}
changelog.line-endings: {en: "the line endings (CRLF or LF) are converted, which changes every old line", zh: "换行符（CRLF 或 LF）被转换，导致所有旧行改变"}
changelog.line-endings.help: *fix
changelog.byte-order-mark: {en: "a byte order mark is added or removed, which changes the first line", zh: "字节顺序标记（BOM）被添加或删除，导致首行改变"}
changelog.byte-order-mark.help: *fix
changelog.blank-lines: {en: "blank lines or comments change among the old entries", zh: "旧条目之间的空行或注释被改动"}
changelog.blank-lines.help: *fix
changelog.separator: {en: "a new entry does not follow exactly one empty line", zh: "新条目之前不是恰好一个空行"}
changelog.separator.help: *fix
changelog.trailing-blank: {en: "a blank line follows the last entry", zh: "最后一个条目之后有空行"}
changelog.trailing-blank.help: *fix
changelog.first-field: {en: 'a new entry does not start with "- config-keys:" in the first column', zh: '新条目没有在第一列以 "- config-keys:" 开头'}
changelog.first-field.help: {en: "put config-keys first: the merge helper finds entries by it", zh: "请将 config-keys 放在最前：合并工具靠它识别条目"}
changelog.carriage-return: {en: "a new line ends in a carriage return (CRLF)", zh: "新增行以回车符（CRLF）结尾"}
changelog.carriage-return.help: *fix
changelog.tab: {en: "a new line holds a tab", zh: "新增行含有制表符"}
changelog.tab.help: {en: "use spaces: the merge helper refuses tabs", zh: "请改用空格：合并工具不接受制表符"}
changelog.line-break: {en: "a new line holds a Unicode line separator", zh: "新增行含有 Unicode 行分隔符"}
changelog.line-break.help: {en: "remove U+0085, U+2028 and U+2029", zh: "请删除 U+0085、U+2028 和 U+2029"}
changelog.no-entry: {en: "the changelog changes but gets no new entry, which InferenceX's own CI rejects", zh: "变更日志被改动但没有新条目，InferenceX 自己的 CI 会拒绝"}
changelog.no-entry.help: {en: "add an entry, or run klaud-policy fix to restore the file", zh: "请添加条目，或运行 klaud-policy fix 恢复该文件"}

changelog.unknown-key: &unknown {en: 'no config matches "{key}"', zh: '没有配置匹配 "{key}"'}
changelog.unknown-key.help: {en: 'name a key of a master file; "*" is the only wildcard', zh: '请使用主配置文件中的键；"*" 是唯一的通配符'}
changelog.misspelt-key: *unknown
changelog.misspelt-key.help: {en: 'did you mean "{nearest}"?', zh: '是否想写 "{nearest}"？'}
changelog.removed-key: {en: 'this change removes "{key}", so the entry cannot run it', zh: '本次变更删除了 "{key}"，该条目无法运行它'}
changelog.removed-key.help: {en: "name only configs that exist after the change", zh: "请只列出变更后仍存在的配置"}
changelog.not-retired: {en: '"{key}" is listed as retired, but this change does not remove such a config', zh: '"{key}" 被列为退役，但本次变更并未删除该配置'}
changelog.not-retired.help: {en: "a retired key exists on the base branch and is gone after the change", zh: "退役的键应存在于基础分支，并在变更后消失"}
changelog.placeholder: {en: "pr-link is a placeholder", zh: "pr-link 是占位符"}
changelog.placeholder.help: &link {en: "write {prefix}{number}, or run klaud-policy fix --pr {number}", zh: "请写作 {prefix}{number}，或运行 klaud-policy fix --pr {number}"}
changelog.wrong-link: {en: 'pr-link is "{link}", which is not this pull request', zh: 'pr-link 是 "{link}"，并非本 PR'}
changelog.wrong-link.help: *link
changelog.several: {en: "the change adds {count} entries", zh: "本次变更新增了 {count} 个条目"}
changelog.several.help: {en: "join them into one", zh: "请合并为一个条目"}
changelog.not-english: {en: "this description is not in English", zh: "该描述不是英文"}
changelog.not-english.help: {en: "keep the Chinese for the pull request's body", zh: "中文请写在 PR 正文中"}

changelog.missing-config: {en: 'the new config "{key}" has no changelog entry', zh: '新配置 "{key}" 没有变更日志条目'}
changelog.missing-config.help: &entry {en: "append an entry that lists it under config-keys, so that a sweep measures it; klaud-policy fix writes one", zh: "请追加条目并在 config-keys 中列出它，以便 sweep 测量；klaud-policy fix 可自动写入"}
changelog.missing-image: {en: 'the image of "{key}" changes without a changelog entry', zh: '"{key}" 的镜像已更改，但没有变更日志条目'}
changelog.missing-image.help: *entry
changelog.missing-point: {en: '"{key}" has a new or changed point without a changelog entry', zh: '"{key}" 有新增或更改的测试点，但没有变更日志条目'}
changelog.missing-point.help: *entry
changelog.missing-edit: {en: '"{key}" is edited without a changelog entry', zh: '"{key}" 已更改，但没有变更日志条目'}
changelog.missing-edit.help: *entry
changelog.missing-fewer-points: {en: '"{key}" loses a point without a changelog entry', zh: '"{key}" 删除了测试点，但没有变更日志条目'}
changelog.missing-fewer-points.help: &maybe {en: "append an entry for it if its published results should change", zh: "如果已发布的结果应随之变化，请为其追加条目"}
changelog.missing-recipe: {en: 'a recipe of "{key}" changes without a changelog entry', zh: '"{key}" 的配方已更改，但没有变更日志条目'}
changelog.missing-recipe.help: *maybe
changelog.missing-scenario: {en: '"{key}" changes, and its entry selects none of its scenarios', zh: '"{key}" 已更改，但其条目没有选择它的任何场景'}
changelog.missing-scenario.help: {en: "add {scenarios} to the entry's scenario-type", zh: "请在条目的 scenario-type 中加入 {scenarios}"}
changelog.missing-removal: {en: '"{key}" is removed without a changelog entry', zh: '"{key}" 被删除，但没有变更日志条目'}
changelog.missing-removal.help: {en: "list it in retired-keys or in a retired entry", zh: "请将其列入 retired-keys 或 retired 条目"}

append-only.mixed: {en: "this entry is not append-only, and another new entry is", zh: "该条目不是 append-only，而另一个新条目是"}
append-only.mixed.help: {en: "make all new entries append-only, or none", zh: "新条目应全部为 append-only，或全部不是"}
append-only.label: {en: 'an append-only entry runs no evals, and the pull request has the label "{label}"', zh: 'append-only 条目不运行评测，而 PR 带有标签 "{label}"'}
append-only.label.help: {en: "remove the label", zh: "请移除该标签"}
append-only.other-config: {en: '"{key}" changes, and no append-only entry names it', zh: '"{key}" 被更改，但没有 append-only 条目列出它'}
append-only.other-config.help: &whole {en: "undo that, or drop append-only so that the whole config runs", zh: "请撤销该更改，或去掉 append-only 以运行整个配置"}
append-only.new-config: {en: '"{key}" is new, so there is no curve to append to', zh: '"{key}" 是新配置，没有可追加的曲线'}
append-only.new-config.help: {en: "drop append-only", zh: "请去掉 append-only"}
append-only.scenarios: {en: 'an append-only change adds or removes a scenario of "{key}"', zh: 'append-only 变更为 "{key}" 增删了场景'}
append-only.scenarios.help: *whole
append-only.unselected: {en: 'an append-only change reaches a scenario of "{key}" that its entry does not select', zh: 'append-only 变更影响了 "{key}" 中条目未选择的场景'}
append-only.unselected.help: *whole
append-only.lost-point: {en: 'an append-only change alters or removes an old point of "{key}"', zh: 'append-only 变更修改或删除了 "{key}" 的旧测试点'}
append-only.lost-point.help: *whole
append-only.new-curve: {en: 'a new point of "{key}" joins no existing curve of the same image', zh: '"{key}" 的新测试点不属于任何同镜像的现有曲线'}
append-only.new-curve.help: *whole
append-only.nothing-new: {en: "this append-only entry has no new point to run", zh: "该 append-only 条目没有可运行的新测试点"}
append-only.nothing-new.help: {en: "add a point to a config that it names, or drop append-only", zh: "请为所列配置添加测试点，或去掉 append-only"}

text.title: {en: 'the title is not bilingual: "{title}"', zh: '标题不是双语的："{title}"'}
text.title.help: {en: 'write "English title / 中文标题"', zh: '请写作 "English title / 中文标题"'}
text.body-chinese: {en: "the body has no Chinese prose", zh: "正文缺少中文内容"}
text.body-chinese.help: {en: "add a translation, such as in a collapsed 中文 block; comments, code and headings do not count", zh: "请添加译文，例如放在折叠的“中文”块中；注释、代码和标题不计入"}
text.body-english: {en: "the body has no English prose", zh: "正文缺少英文内容"}
text.body-english.help: {en: "describe the change in English above the Chinese", zh: "请在中文之前用英文描述本次变更"}
text.body-english-chinese: {en: "the body has neither English nor Chinese prose", zh: "正文既没有英文也没有中文内容"}
text.body-english-chinese.help: {en: "describe the change in English, then in Chinese", zh: "请先用英文、再用中文描述本次变更"}
text.disclosure: {en: "the body does not disclose which AI models were used", zh: "正文缺少 AI 模型披露"}
text.disclosure.help: {en: 'add a collapsed "AI model disclosure" block with each model''s identifier and role, or "No AI used"', zh: '请添加折叠的 "AI model disclosure" 块，写明各模型及其作用，或写 "No AI used"'}

labels.multiple: {en: "several labels start a sweep: {labels}", zh: "有多个标签会启动 sweep：{labels}"}
labels.multiple.help: {en: "keep one", zh: "请只保留一个"}
labels.modifier: {en: "{labels} modifies a sweep, and no label starts one", zh: "{labels} 用于调整 sweep，但没有启动 sweep 的标签"}
labels.modifier.help: &primary {en: "add one of {accepted}", zh: "请添加 {accepted} 之一"}
labels.missing: {en: "the change adds a changelog entry, and no label starts its sweep", zh: "本次变更新增了变更日志条目，但没有启动 sweep 的标签"}
labels.missing.help: *primary
labels.eval-conflict: {en: 'the label "{label}" asks for evals, and this entry is {mode}', zh: '标签 "{label}" 要求运行评测，而该条目为 {mode}'}
labels.eval-conflict.help: {en: "remove the label", zh: "请移除该标签"}

recipe.image: {en: 'the recipe names "{found}", and "{key}" has another image', zh: '配方使用 "{found}"，而 "{key}" 使用另一个镜像'}
recipe.image.help: {en: 'write "{image}", or change both together; after a change to the config, klaud-policy fix does it', zh: '请写作 "{image}"，或同时修改两处；若改的是配置，可运行 klaud-policy fix'}
recipe.absent: {en: "there is no recipe {file}", zh: "配方 {file} 不存在"}
recipe.absent.help: {en: "add the file, or correct srt-recipe-dir or this name", zh: "请添加该文件，或更正 srt-recipe-dir 或此名称"}
recipe.unreadable: {en: "the recipe {file} cannot be read as a YAML mapping", zh: "配方 {file} 无法解析为 YAML 映射"}
recipe.unreadable.help: {en: "repair that file", zh: "请修复该文件"}
recipe.no-base: {en: '{file} has no "base", so "{selector}" selects nothing', zh: '{file} 没有 "base"，因此 "{selector}" 无法选择任何变体'}
recipe.no-base.help: {en: "remove the selector", zh: "请删除该选择器"}
recipe.no-block: {en: '{file} has no block for "{selector}"', zh: '{file} 中没有 "{selector}" 对应的块'}
recipe.no-block.help: {en: "name a top-level key of that file", zh: "请使用该文件的顶层键"}
recipe.no-index: {en: '"{selector}" is past the end of that block''s lists in {file}', zh: '"{selector}" 超出了 {file} 中该块的列表长度'}
recipe.no-index.help: {en: "indexes count from 0", zh: "索引从 0 开始"}
recipe.uneven-lists: {en: "the lists of a zip_override block in {file} differ in length", zh: "{file} 中 zip_override 块的各列表长度不一致"}
recipe.uneven-lists.help: {en: "give every list one item, or one for each variant", zh: "每个列表应只有一项，或每个变体一项"}
recipe.too-many: {en: "the variants of {file} hold more than 200,000 values in all", zh: "{file} 的各变体合计超过 200,000 个值"}
recipe.too-many.help: {en: "split the file", zh: "请拆分该文件"}
recipe.ambiguous: {en: "a multi-node row runs one variant, and this names several of {file}", zh: "多节点的行只能运行一个变体，而此处指向了 {file} 的多个变体"}
recipe.ambiguous.help: {en: "add a colon and one of {variants}", zh: "请加上冒号和 {variants} 之一"}
recipe.bound-field: {en: "the recipe sets {field}, which the planner takes from the config", zh: "配方设置了 {field}，而该值由规划器从配置中取得"}
recipe.bound-field.help: {en: "remove it", zh: "请将其删除"}
recipe.no-variant: {en: "no variant of {file} fits this row at concurrency {concurrencies}", zh: "{file} 中没有适用于该行并发 {concurrencies} 的变体"}
recipe.no-variant.help: {en: "add a variant with a fitting benchmark.env.CONC and KV_OFFLOADING", zh: "请添加 benchmark.env.CONC 和 KV_OFFLOADING 匹配的变体"}

docs.twin: {en: "{file} changes, and {twin} does not", zh: "{file} 已更改，而 {twin} 未更改"}
docs.twin.help: {en: "make the same change in both languages", zh: "请在两种语言中做相同的修改"}
