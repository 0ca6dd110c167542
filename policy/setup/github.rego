package klaud.setup

# METADATA
# scope: document
# description: How much a token that does not suit the bot matters.
default bot_severity := "warning"

bot_severity := "error" if {
	some command in ["reconcile", "plan"]
	installed[command]
}

# METADATA
# description: The failed reads that show the token to be invalid.
rejected contains topic if {
	some topic, failure in input.github.failures
	failure.status == 401
}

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
