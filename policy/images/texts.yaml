images.newer:
  en: "the newest {channel} image of the same variant"
  zh: "同一变体中最新的 {channel} 镜像"
images.newer-ended:
  en: "the last image of a series that has ended: only other variants have {later}"
  zh: "该标签系列已停止更新，这是其最后一个镜像：只有其他变体有 {later}"
images.up-to-date:
  en: "up to date"
  zh: "已是最新"
images.ended:
  en: "this series of tags has ended: only other variants have {later}"
  zh: "该标签系列已停止更新：只有其他变体有 {later}"
images.vanished:
  en: "the registry no longer has this nightly, so it has no date to order it by"
  zh: "该 nightly 镜像已从镜像仓库消失，用于排序的日期也随之丢失"
images.vanished-last:
  en: "this tag has vanished from the registry, which has no later one of the same variant"
  zh: "该标签已从镜像仓库消失，且同一变体没有更新的标签"
images.no-build:
  en: "no build for the architecture: {tag} is newer, but it and the other newer tags that were read lack {architectures}"
  zh: "没有对应架构的构建：{tag} 更新，但它和已读取的其他较新标签都缺少 {architectures}"
images.no-order:
  en: "no order: the tag fits no grammar"
  zh: "无法排序：该标签不符合任何标签语法"
images.no-tag:
  en: "no order: the image has a digest and no tag"
  zh: "无法排序：该镜像只有摘要，没有标签"
images.mutable:
  en: "no order: the publisher moves this tag"
  zh: "无法排序：发布者会移动该标签"
images.manual:
  en: "no order: images of this repository are bumped by hand"
  zh: "无法排序：该仓库的镜像需人工升级"
images.malformed:
  en: "no order: this is not a reference to an image in a registry"
  zh: "无法排序：这不是镜像仓库中的镜像引用"
images.unknown:
  en: "unknown: the tags could not be listed: {error}"
  zh: "未知：无法列出标签：{error}"
images.unasked:
  en: "unknown: the registry was not asked"
  zh: "未知：未查询镜像仓库"
images.unasked-tag:
  en: "unknown: the search ended before the tag {tag} was read"
  zh: "未知：搜索在读取标签 {tag} 之前已结束"
images.unserved:
  en: "unknown: the registry lists the later tag {tag}, but has no manifest for it"
  zh: "未知：镜像仓库列出了更新的标签 {tag}，但没有它的清单"
images.unread:
  en: "unknown: the tag {tag} could not be read: {error}"
  zh: "未知：无法读取标签 {tag}：{error}"
images.undated:
  en: "unknown: only dates can order these tags, and some of the dates are not known"
  zh: "未知：这些标签只能按日期排序，但部分日期未知"

outdated.age:
  en: "dated {date} ({days} d)"
  zh: "日期 {date}（{days} 天前）"
outdated.configs:
  en: "used by {configs}"
  zh: "使用它的配置：{configs}"
outdated.newer:
  en: "newer: {image}"
  zh: "更新的镜像：{image}"
outdated.unread:
  en: "No image could be read from {names}; `klaud-policy validate` says why."
  zh: "无法从 {names} 读取镜像；运行 `klaud-policy validate` 可查看原因。"
outdated.summary:
  en: "Images: {all}. Outdated: {newer}. Up to date: {current}. For a person to decide: {other}. Unknown: {unknown}."
  zh: "镜像共 {all} 个。可升级：{newer}。已是最新：{current}。需人工决定：{other}。未知：{unknown}。"

config.downgrade:
  en: "{image} is older than {old}, which it replaces"
  zh: "{image} 比它所替换的 {old} 更旧"
config.downgrade.help:
  en: "use a later tag; if this goes back on purpose, say why in the changelog entry"
  zh: "请使用更新的标签；若是有意回退，请在变更日志条目中说明原因"
config.public-image.local:
  en: "the image {image} is a local file, which nobody else can pull"
  zh: "镜像 {image} 是本地文件，其他人无法拉取"
config.public-image.local.help:
  en: "name the image in a public registry, such as lmsysorg/sglang:v0.5.23-cu130"
  zh: "请填写公共镜像仓库中的镜像，例如 lmsysorg/sglang:v0.5.23-cu130"
config.public-image.malformed:
  en: "\"{image}\" is not an image reference"
  zh: "“{image}”不是有效的镜像引用"
config.public-image.malformed.help:
  en: "write REPOSITORY:TAG, with the repository in lower case; a digest is @sha256: and 64 hexadecimal digits"
  zh: "请写成 REPOSITORY:TAG，仓库名用小写；摘要的格式是 @sha256: 加 64 位十六进制数字"
config.public-image.mutable:
  en: "{image} names no fixed build, so a later run may measure another one"
  zh: "{image} 未指向固定的构建，之后的运行可能测到另一个构建"
config.public-image.mutable.help:
  en: "use a versioned tag, or add the digest as @sha256:..."
  zh: "请使用带版本的标签，或以 @sha256:... 的形式加上摘要"

start.downgrade:
  en: "{image} is older than {old}, which {key} uses now."
  zh: "{image} 比 {key} 当前使用的 {old} 更旧。"
start.downgrade.help:
  en: "take the image that `klaud-policy outdated` gives, or pass --override start/downgrade"
  zh: "请使用 `klaud-policy outdated` 给出的镜像，或传入 --override start/downgrade"
start.mutable-tag:
  en: "{image} names no fixed build, so the smoke and the sweep may measure different ones."
  zh: "{image} 未指向固定的构建，冒烟测试和 sweep 可能测到不同的构建。"
start.mutable-tag.help:
  en: "use a versioned tag, add the digest as @sha256:..., or pass --override start/mutable-tag"
  zh: "请使用带版本的标签、以 @sha256:... 的形式加上摘要，或传入 --override start/mutable-tag"
start.vendor:
  en: "{image} is built for {vendor} GPUs, but {key} runs on {gpu}."
  zh: "{image} 是为 {vendor} GPU 构建的，但 {key} 运行在 {gpu} 上。"
start.vendor.help:
  en: "name an image for {gpu}, or pass --override start/vendor"
  zh: "请指定适用于 {gpu} 的镜像，或传入 --override start/vendor"
start.gpu-model:
  en: "{image} is built for {named}, but {key} runs on {gpu}."
  zh: "{image} 是为 {named} 构建的，但 {key} 运行在 {gpu} 上。"
start.gpu-model.help:
  en: "name the variant of this image that is built for {gpu}"
  zh: "请指定该镜像中为 {gpu} 构建的变体"
start.missing-image:
  en: "The registry has no {name} in {repository}."
  zh: "镜像仓库的 {repository} 中没有 {name}。"
start.missing-image.help:
  en: "check the spelling, wait until it is published, or pass --override start/missing-image"
  zh: "请检查拼写、等待其发布，或传入 --override start/missing-image"
start.architecture:
  en: "{image} has no build for {needed}, which the cluster needs; it has {built}."
  zh: "{image} 没有集群所需的 {needed} 构建；它只有 {built}。"
start.architecture.help:
  en: "name a tag that is built for {needed}, or pass --override start/architecture"
  zh: "请指定为 {needed} 构建的标签，或传入 --override start/architecture"
start.registry-unknown:
  en: "It is not known whether {image} exists and runs on the cluster: {error}."
  zh: "无法确定 {image} 是否存在以及能否在集群上运行：{error}。"
start.registry-unknown.help:
  en: "if this lasts, check the image's name, and use `docker login` or KLAUD_REGISTRY_URL"
  zh: "若持续如此，请检查镜像名称，并使用 `docker login` 或 KLAUD_REGISTRY_URL"
start.no-platform:
  en: "The registry names no Linux architecture for {image}, so it is not known whether it runs on the cluster."
  zh: "镜像仓库未给出 {image} 的任何 Linux 架构，因此无法确定它能否在集群上运行。"
start.no-platform.help:
  en: "check that the tag names a container image for Linux"
  zh: "请确认该标签指向 Linux 容器镜像"
start.older-build:
  en: "{image} is dated {date}, and the present image of {key} is dated {old_date}, so this may be a step back."
  zh: "{image} 的日期是 {date}，而 {key} 当前镜像的日期是 {old_date}，因此这可能是一次回退。"
start.older-build.help:
  en: "check that the new image has the commits of the present one"
  zh: "请确认新镜像包含当前镜像的提交"
start.other-engine:
  en: "{key} runs {old} now, and {new} is another engine or another publisher's build, so no rule can tell whether it fits or is newer."
  zh: "{key} 目前使用 {old}，而 {new} 是另一个引擎或其他发布者的构建，因此没有规则能判断它是否适用或更新。"
start.other-engine.help:
  en: "check that the image has the engine that the config's recipes start"
  zh: "请确认该镜像包含此配置的配方所启动的引擎"
start.partial-family:
  en: "The same dashboard curve also has {others}, which this start leaves out."
  zh: "同一条仪表板曲线还包含 {others}，但本次 start 未包含它们。"
start.partial-family.help:
  en: "name all of {keys}, unless the others have this image or are to keep theirs"
  zh: "请同时指定 {keys}，除非其余配置已使用该镜像或需要保留原镜像"

reports.body.versions:
  en: "  \n**Version:** {old} → {new}"
  zh: "  \n**版本：**{old} → {new}"
reports.body.version: {en: "{version} ({date})", zh: "{version}（{date}）"}
reports.body.unknown-date: {en: date unknown, zh: 日期未知}
reports.body.comparison:
  en: " · [what changed in the engine]({url})"
  zh: " · [引擎变更对比]({url})"
reports.body.toolchain:
  en: "  \n**Toolchain:** {old} → {new}"
  zh: "  \n**工具链：**{old} → {new}"
reports.body.default-toolchain: {en: the publisher's default, zh: 发布者的默认工具链}
reports.body.unnamed-toolchain:
  en: "  \n**Toolchain:** the publisher's default, which may differ between the two images"
  zh: "  \n**工具链：**发布者的默认工具链，两个镜像可能不同"
reports.body.overridden:
  en: "  \n**Overridden with `--override`:** {rule}: {message}"
  zh: "  \n**已通过 `--override` 强制跳过：**{rule}：{message}"
