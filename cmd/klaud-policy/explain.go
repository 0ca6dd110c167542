package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func explainCommand() command {
	return command{
		name: "explain", args: "[SNAPSHOT]", maxArgs: 1,
		summary: "Say what the bot would do next, and why it chose no other action",
		details: "It reads a saved snapshot, offline, or observes a pull request with --pr. It writes nothing,\nand exits with 0 for any action. For a fleet snapshot of `plan --save` it gives the plan.",
		example: "klaud-policy explain examples/snapshots/infra-retry.yaml",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.ExplainOptions
			flags.IntVar(&options.Pull, "pr", 0, "observe the pull request with this `NUMBER`")
			flags.BoolVar(&options.Trace, "trace", false, "also show the Rego condition at which each other rule stopped")
			githubFlags(flags, &options.GitHub)
			return func(ctx context.Context, workspace engine.Workspace, args []string) (engine.Result, error) {
				if options.Workspace = workspace; len(args) > 0 {
					options.Snapshot = args[0]
				}
				return engine.Explain(ctx, options)
			}
		},
	}
}
