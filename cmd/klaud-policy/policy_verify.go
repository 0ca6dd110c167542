package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func policyVerifyCommand() command {
	return command{
		name:    "policy verify",
		summary: "Explore the lifecycles that the policy allows",
		details: "It shows that every state has an action, every path ends, budgets hold, no regression becomes\n" +
			"ready without a waiver, and nothing is written after a handoff. A violation exits with 1, and\nthe output is then a shortest scenario for simulate.",
		example: "klaud-policy policy verify > violation.yaml || klaud-policy simulate violation.yaml",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.PolicyVerifyOptions
			flags.StringVar(&options.Key, "key", "", "the candidate's config `KEY`, for rules that single one out")
			flags.StringVar(&options.Image, "image", "", "the candidate's `IMAGE`, for rules that single one out")
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				options.Workspace = workspace
				return engine.PolicyVerify(ctx, options)
			}
		},
	}
}
