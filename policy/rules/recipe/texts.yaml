recipe.old-image:
  en: '{field} still names "{found}", the image that "{key}" had before this change'
  zh: '{field} 仍使用 "{found}"，即 "{key}" 在本次更改之前的镜像'
recipe.old-image.help:
  en: 'write "{image}"; to keep the old image on purpose, name it by its digest alone, as in repository@sha256:...'
  zh: '请写作 "{image}"；如需有意保留旧镜像，请仅用摘要指定，如 repository@sha256:...'
recipe.unjudged:
  en: 'the recipe {recipe} cannot be read or expanded ({fault}), so it was not judged for {keys}'
  zh: '配方 {recipe} 无法读取或展开（{fault}），因此未针对 {keys} 进行检查'
recipe.unjudged.help:
  en: fix the recipe, or the selector that names it
  zh: 请修复该配方或指向它的选择器
recipe.unknown-users:
  en: 'this recipe may also be run by {names}, whose YAML does not parse, so the change was not judged there'
  zh: '{names} 也可能使用此配方，但其 YAML 无法解析，因此未对其检查本次更改'
recipe.unknown-users.help:
  en: fix the master file, then run the check again
  zh: 请先修复主配置文件，再重新运行检查
