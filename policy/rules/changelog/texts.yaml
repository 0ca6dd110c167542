changelog.image:
  en: "the entry gives {image} as the new image, but its configs have {images}"
  zh: "条目称新镜像为 {image}，但其配置使用的是 {images}"
changelog.image.help: {en: "correct the description, or the configs' image", zh: "请更正描述，或更正配置的镜像"}
