# METADATA
# title: No header comment is added above a config
# description: |
#   Under inferencex-e2e/, comments that describe a config or its history are banned. Finds a
#   comment line that the change adds or rewrites directly above a config's key.
# custom:
#   zh:
#     title: 不得在配置上方添加头部注释
#     description: 在 inferencex-e2e/ 下，禁止使用描述配置或其历史的注释。发现此次修改在配置键正上方添加或改写的注释行。
package klaud.rules.config.header_comment

import data.klaud.lib.change

findings contains {"text": "config.header-comment", "values": {"key": key}, "file": config.file, "line": min(lines), "configs": [key]} if {
	change.newer_layout

	some key, config in input.configs
	lines := {comment.line | some comment in config.head.comments; not comment.text in _old_comments}
	count(lines) > 0
}

# An old comment can end up above another config, when that is added or renamed below it.
_old_comments contains comment.text if {
	some config in input.configs
	some comment in config.base.comments
}
