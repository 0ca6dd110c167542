# METADATA
# description: The labels that no effect may set or remove.
package klaud.sweep_labels

import data.settings.labels
import data.settings.lifecycle

# METADATA
# description: Those that start, change or stop a sweep, directly or through the bot.
# entrypoint: true
all_labels := array.flatten([
	labels.primary, labels.root_primary, labels.modifiers,
	[lifecycle.labels.sweep, lifecycle.labels.abort, lifecycle.labels.adopt, lifecycle.labels.handoff],
])
