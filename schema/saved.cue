package schema

// #DecisionTest is a file in an overlay's tests/ that pins one decision. `policy test --add` writes it.
#DecisionTest: {
	// The format's version.
	version!: 1
	// What the policy must decide. A rule or an outcome that is left out is not checked.
	expect!: {
		action!:   #Action
		rule?:     string
		outcome?:  #Outcome
		withheld?: "shadow" | "not-allowed"
	}
	snapshot!: #Snapshot
}
