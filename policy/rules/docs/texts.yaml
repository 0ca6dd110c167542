docs.new-translation: {en: "{file} is a new translation, and only READMEs are translated", zh: "{file} 是新增的译文，而只有 README 需要翻译"}
docs.new-translation.help: {en: "remove it, and keep the English page", zh: "请删除它，只保留英文页面"}
