package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func fixCommand() command {
	return command{
		name:    "fix",
		summary: "Apply the mechanical fixes to the working tree",
		details: "It appends a missing changelog entry, and writes a config's new image into its recipes.\nIt moves new entries to the end, resolves a changelog conflict, restores old entries\nand white space, and fills in pr-link. It prints every line that it leaves out.",
		example: "git merge origin/main || klaud-policy fix --pr 1234",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.FixOptions
			fixFlags(flags, &options)
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				options.Workspace = workspace
				return engine.Fix(ctx, options)
			}
		},
	}
}

func fixFlags(flags *pflag.FlagSet, options *engine.FixOptions) {
	flags.StringVar(&options.Base, "base", "", "the `REV` that the change is for (default: origin's default branch)")
	flags.IntVar(&options.PR, "pr", 0, "fill in the link of pull request `N`; uses no network")
	flags.StringVar(&options.Event, "event", "", "take that number from a webhook payload `FILE`")
}
