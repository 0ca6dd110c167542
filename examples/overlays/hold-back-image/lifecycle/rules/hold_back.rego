# METADATA
# title: hold-back
# description: Close a candidate whose image is in custom.bad_images, before it takes any more GPUs.
package klaud.lifecycle.rules.hold_back

# Rank 45 lets a handoff, an abort and a live run (below 45) come first, and precedes all that starts a run.
proposals contains {
	"rank": 45,
	"action": "stop",
	"outcome": "readiness-blocked",
	"reason": "{image} is held back: {why}.",
	"reason_zh": "{image} 已被暂缓：{why}。",
	"values": {"image": image, "why": why},
} if {
	some image, why in data.settings.custom.bad_images
	image in {input.candidate.image, split(input.candidate.image, "@")[0]}
}
