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
		details: "It moves new changelog entries to the end, resolves a changelog conflict, restores old\nentries and white space, and fills in pr-link. It prints every line that it leaves out.",
		example: "git merge origin/main || klaud-policy fix --pr 1234",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.FixOptions
			flags.StringVar(&options.Base, "base", "", "the `REV` that the change is for (default: origin's default branch)")
			flags.IntVar(&options.PR, "pr", 0, "fill in the link of pull request `N`; uses no network")
			flags.StringVar(&options.Event, "event", "", "take that number from a webhook payload `FILE`")
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				options.Workspace = workspace
				return engine.Fix(ctx, options)
			}
		},
	}
}
