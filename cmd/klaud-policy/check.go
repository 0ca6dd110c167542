package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func checkCommand() command {
	return command{
		name:    "check",
		summary: "Judge what a change adds to its merge base",
		details: "The policy comes from the base branch. Without --event or --pr, the title, body, labels\nand the number in pr-link are not checked.",
		example: "klaud-policy check\nklaud-policy check --base origin/main --head my-branch --format json",
		formats: reportFormats,
		setup: func(flags *pflag.FlagSet) action {
			var options engine.CheckOptions
			flags.StringVar(&options.Base, "base", "", "the `REV` that the change is for (default: origin's default branch)")
			flags.StringVar(&options.Head, "head", "", "the `REV` of the change (default: the working tree)")
			flags.StringVar(&options.Event, "event", "", "take the pull request from a webhook payload `FILE`")
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				options.Workspace = workspace
				return orNil(engine.Check(ctx, options))
			}
		},
	}
}
