package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func simulateCommand() command {
	return command{
		name: "simulate", args: "SCENARIO", minArgs: 1, maxArgs: 1,
		summary: "Play a whole lifecycle against a built-in GitHub",
		details: "It works on a copy of the repository, needs no token and exits with 0 for any outcome.\nA fleet scenario plays days of planning, and exits with 1 if a pick broke a hold or a cap.",
		example: "klaud-policy simulate examples/scenarios/out-of-memory.yaml --repo examples/repo",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.SimulateOptions
			flags.StringVar(&options.Keep, "keep", "", "leave the branch's last tree in `DIR`")
			flags.StringVar(&options.Journal, "journal", "", "keep each applied decision and its snapshot in `DIR`")
			return func(ctx context.Context, workspace engine.Workspace, args []string) (engine.Result, error) {
				options.Workspace, options.Scenario = workspace, args[0]
				return engine.Simulate(ctx, options)
			}
		},
	}
}
