# Mistakes in an overlay with which it still loads.
load.bad-regex:
  en: "the pattern `{pattern}` does not compile: {detail}"
  zh: "模式 `{pattern}` 无法编译：{detail}"
load.bad-regex.help:
  en: "patterns use RE2 syntax, which has no look-around and no back-references"
  zh: "模式使用 RE2 语法，不支持环视和反向引用"
load.bad-glob:
  en: "the glob `{pattern}` does not compile: {detail}"
  zh: "通配模式 `{pattern}` 无法编译：{detail}"
load.bad-glob.help:
  en: "close each bracket and brace, or put a backslash before it"
  zh: "请闭合每个方括号和花括号，或在其前面加反斜杠"
load.missing-file:
  en: "{setting} names {path}, and the project has no such file"
  zh: "{setting} 指向 {path}，但项目中没有该文件"
load.missing-file.help:
  en: "give the path from the project's directory, and edit it in the change that moves the file"
  zh: "请填写相对于项目目录的路径；移动文件时，请在同一次修改中更新它"
load.missing-files:
  en: "{setting} names {path}, and the project has none of these files"
  zh: "{setting} 指向 {path}，但这些文件在项目中均不存在"
load.missing-files.help:
  en: "give the paths from the project's directory, or write [] for none"
  zh: "请填写相对于项目目录的路径；如不需要，请写 []"
load.missing-directory:
  en: "{setting} names {path}, and the project has no such directory"
  zh: "{setting} 指向 {path}，但项目中没有该目录"
load.missing-directory.help:
  en: "give the path from the project's directory, and edit it in the change that moves the directory"
  zh: "请填写相对于项目目录的路径；移动目录时，请在同一次修改中更新它"
load.missing-project:
  en: "{setting} names {path}, and the repository has no such directory"
  zh: "{setting} 指向 {path}，但仓库中没有该目录"
load.missing-project.help:
  en: "give the path from the repository's root, or remove the setting if the project is at the root"
  zh: "请填写相对于仓库根目录的路径；若项目就在根目录，请删除该设置"
