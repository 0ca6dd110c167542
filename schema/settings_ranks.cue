package schema

#RuleSettings: {
	// For a lifecycle rule: the proposal with the lowest rank wins.
	rank?: number & >0
}
