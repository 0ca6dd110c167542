# METADATA
# title: Changelog entries name configs that exist
# description: |
#   Finds a key or wildcard of a new entry that matches no config, and a retired key that the
#   change does not remove.
# custom:
#   zh:
#     title: 变更日志条目所写的配置必须存在
#     description: 发现新条目中不匹配任何配置的键或通配符，以及标为已停用却未被此次修改删除的键。
package klaud.rules.changelog.unknown_key

findings contains _finding(entry, key, _unknown_text(key)) if {
	some entry in input.changelog.added
	some key in entry.keys
	not _retires(entry, key)
	key.head == []
	not _unjudged(key)
}

findings contains _finding(entry, key, "changelog.not-retired") if {
	some entry in input.changelog.added
	some key in entry.keys
	_retires(entry, key)
	not _removed(key)
	not _unjudged(key)
}

_unjudged(key) if key.pattern in input.unjudged_keys

_retires(entry, _) if entry.value.retired

_retires(_, key) if key.field == "retired-keys"

_removed(key) if {
	key.base != []
	key.head == []
}

_unknown_text(key) := "changelog.removed-key" if {
	key.base != []
} else := "changelog.misspelt-key" if {
	key.nearest != ""
} else := "changelog.unknown-key"

_finding(entry, key, text) := {
	"text": text, "values": {"key": key.pattern, "nearest": key.nearest},
	"file": input.changelog.file, "path": [entry.index, key.field, key.index],
}
