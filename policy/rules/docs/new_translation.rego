# METADATA
# title: No page but a README gets a new translation
# description: |
#   Under inferencex-e2e/, contributor pages are in English only. Finds an added _zh.md page that is
#   no README. A page that only moves to another folder is not new.
# custom:
#   zh:
#     title: 除 README 外不新增译文
#     description: 在 inferencex-e2e/ 下，贡献者文档只使用英文。发现新增的、不是 README 的 _zh.md 页面。只是移到其他目录的页面不算新增。
package klaud.rules.docs.new_translation

import data.klaud.lib.change

findings contains {"text": "docs.new-translation", "values": {"file": file.path}, "file": file.path} if {
	change.newer_layout

	some file in input.files
	file.status == "added"
	endswith(file.path, concat("", [data.settings.repository.translation_suffix, ".md"]))
	not regex.match(data.settings.docs.translated, file.path)
	not _name(file.path) in _deleted
}

_deleted contains _name(file.path) if {
	some file in input.files
	file.status == "deleted"
}

_name(path) := regex.replace(path, `.*/`, "")
