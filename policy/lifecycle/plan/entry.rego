package klaud.lifecycle.plan

# METADATA
# description: What the bot's changelog entry would say of a config's new image. `fix` and `bump` write the same.
entry_description(key, old, image) := sentence if {
	candidate := {"id": "", "file": "", "keys": [key], "image": image}
	snapshot := {"candidate": candidate, "evidence": {"old_images": [old]}, "pull": {"head": "", "branch": "", "base": ""}}

	# regal ignore:with-outside-test-context
	sentence := _description with input as snapshot
}
