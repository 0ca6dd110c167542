package main

// commands lists every command, in the order of the help.
func commands() []command {
	return []command{
		checkCommand(),
		validateCommand(),
		fixCommand(),
		bumpCommand(),
		rulesCommand(),
		classifyCommand(),
		compareCommand(),
		snapshotCommand(),
		explainCommand(),
		outdatedCommand(),
		planCommand(),
		startCommand(),
		reconcileCommand(),
		notifyCommand(),
		statusCommand(),
		simulateCommand(),
		initCommand(),
		doctorCommand(),
		policyInitCommand(),
		policyTestCommand(),
		policyReplayCommand(),
		policyVerifyCommand(),
		completionCommand(),
	}
}
