images.newer:
  en: "the newest {channel} image of the same variant"
  zh: "同一变体中最新的 {channel} 镜像"
images.newer-ended:
  en: "the last image of a line that has ended: only other variants have {later}"
  zh: "该标签系列已停止更新，这是其最后一个镜像：只有其他变体有 {later}"
images.up-to-date:
  en: "up to date"
  zh: "已是最新"
images.ended:
  en: "this line of tags has ended: only other variants have {later}"
  zh: "该标签系列已停止更新：只有其他变体有 {later}"
images.vanished:
  en: "this nightly has vanished from the registry, and with it the date that gave its order"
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
