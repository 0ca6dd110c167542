# METADATA
# title: Take over an image bump
# description: Applies when a maintainer has labelled an open image bump for adoption.
# custom:
#   zh:
#     title: 接管镜像更新
#     description: 当维护者为未关闭的镜像更新 PR 添加了移交标签时适用。
package klaud.lifecycle.rules.adopt

import data.klaud.lifecycle.facts

# METADATA
# description: The head as it stands is accepted, whoever wrote it.
proposals contains {
	"rank": facts.rank.adopt,
	"action": "adopt",
	"text": "lifecycle.adopt",
	"values": {"maintainer": facts.adopter},
} if {
	facts.adopter
}
