# METADATA
# description: Says whether a sweep and its waivers are still valid after one more commit.
package klaud.sweeps.survival

# METADATA
# description: |
#   True when the commit leaves alone what was measured. A file that nothing here knows,
#   such as a launcher, might change any measurement.
# entrypoint: true
default survives := false

survives if {
	input.same_inputs
	_requests(input.before) == _requests(input.after)
	input.before.entries_known == input.after.entries_known

	# A waiver for one old entry must not cover the removal of another.
	_disturbed(input.after) - _disturbed(input.before) == set()

	every file in input.files {
		_harmless(file)
	}
}

_requests(changelog) := {[key, object.remove(entry.value, ["config-keys", "description", "pr-link"])] |
	some entry in changelog.added
	some pattern in entry.keys
	some key in pattern.head
}

_disturbed(changelog) := {[entry.change, entry.link] | some entry in changelog.history; entry.change != "link"}

_harmless(file) if file.path == input.after.file

_harmless(file) if file.same_meaning

_harmless(file) if file.other_recipe

_harmless(file) if regex.match(data.settings.sweeps.documents, file.path)
