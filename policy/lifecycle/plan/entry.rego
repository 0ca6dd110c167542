package klaud.lifecycle.plan

import data.klaud.lifecycle.facts

# METADATA
# description: What the bot's changelog entry would say of a config's new image. `fix` and `bump` write the same.
entry_description(key, old, image) := sentence if {
	candidate := {"id": "", "file": "", "keys": [key], "image": image}
	snapshot := {"candidate": candidate, "evidence": {"old_images": [old]}, "pull": {"head": "", "branch": "", "base": ""}}

	# regal ignore:with-outside-test-context
	sentence := _entry_sentence with input as snapshot
}

# The longest spelling of the versions that fits, or else the shortest.
_entry_sentence := array.concat(fitting, array.reverse(sentences))[0] if {
	sentences := [_fill(strings.replace_n(names, facts.settings.changelog_description)) | some names in facts.versions]
	fitting := [sentence | some sentence in sentences; count(sentence) <= facts.settings.changelog_description_limit]
}
