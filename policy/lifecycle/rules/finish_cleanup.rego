# METADATA
# title: Finish a cleanup that has begun
# description: Applies when an abort, stop or deferral has begun, even if its cause has since gone.
# custom:
#   zh:
#     title: 完成已开始的清理
#     description: 当中止、停止或推迟已经开始时适用，即使其原因已经消失。
package klaud.lifecycle.rules.finish_cleanup

import data.klaud.lifecycle.facts

# METADATA
# description: The recorded action goes on.
proposals contains {
	"rank": facts.rank.finish_cleanup,
	"action": facts.cleanup.action,
	"outcome": facts.cleanup.outcome,
	"text": "lifecycle.finish-cleanup",
	"values": {"outcome": facts.cleanup.outcome},
} if {
	facts.cleanup
}
