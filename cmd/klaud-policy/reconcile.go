package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func reconcileCommand() command {
	return command{
		name:    "reconcile",
		summary: "Take the next actions on candidates, until each must wait or has ended",
		details: "It acts only on pull requests that start opened or that a maintainer labelled for adoption.\nIt is safe to interrupt, and to run twice at once.",
		example: "klaud-policy reconcile --all\nklaud-policy reconcile --pr 4559 --apply --journal journal",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.ReconcileOptions
			flags.IntVar(&options.Pull, "pr", 0, "the pull request's `NUMBER`")
			flags.BoolVar(&options.All, "all", false, "every candidate")
			flags.BoolVar(&options.Apply, "apply", false, "take the actions; otherwise only show the next one")
			flags.StringVar(&options.Journal, "journal", "", "keep each applied decision and its snapshot in `DIR`")
			githubFlags(flags, &options.GitHub)
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				options.Workspace = workspace
				return engine.Reconcile(ctx, options)
			}
		},
	}
}
