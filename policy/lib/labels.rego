# METADATA
# description: The sweep labels of the pull request.
# scope: subpackages
# schemas:
#   - input: schema.check
package klaud.lib.labels

# METADATA
# description: The labels that start a sweep in this layout.
accepted := array.concat(
	data.settings.labels.primary,
	[label | data.settings.layouts[input.layout].traits.extra_sweep_labels; some label in data.settings.labels.root_primary],
)

# METADATA
# description: The pull request's labels that start a sweep.
primary := [label | some label in input.pull.labels; label in accepted]

# METADATA
# description: The pull request's labels that change a sweep.
modifiers := [label | some label in input.pull.labels; label in data.settings.labels.modifiers]
