package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func snapshotCommand() command {
	return command{
		name:    "snapshot",
		summary: "Print the facts on which the bot decides about a pull request",
		details: "The snapshot is JSON. It holds all that explain needs to repeat the decision offline.\nIt also reads pull requests of InferenceX's own bot, and lists what their records do not say.",
		example: "klaud-policy snapshot --pr 4559 > 4559.json",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.SnapshotOptions
			flags.IntVar(&options.Pull, "pr", 0, "the pull request's `NUMBER`")
			githubFlags(flags, &options.GitHub)
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				options.Workspace = workspace
				return engine.Snapshot(ctx, options)
			}
		},
	}
}
