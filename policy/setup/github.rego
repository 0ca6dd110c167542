package klaud.setup

# METADATA
# description: How much a token that does not suit the bot matters.
bot_severity := "error" if {
	some command in ["reconcile", "plan"]
	installed[command]
} else := "warning"

# METADATA
# description: The failed reads that show the token to be invalid.
rejected contains topic if input.github.failures[topic].status == 401

# METADATA
# description: By failed read, the permission that the token has been shown to lack.
denied[topic] := permission if {
	some topic, permission in {
		"repository": "Metadata",
		"protection": "Contents",
		"workflows": "Actions",
		"pulls": "Pull requests",
		"statuses": "Commit statuses",
	}

	failure := input.github.failures[topic]
	failure.status == 403

	# GitHub also answers 403 for other reasons, such as a plan without the feature.
	contains(failure.message, "not accessible")
}
