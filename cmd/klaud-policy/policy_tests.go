package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func policyTestCommand() command {
	return command{
		name:    "policy test",
		summary: "Compile the policy strictly and run its tests",
		details: "It runs the overlay's *_test.rego, every signature's examples, and the patches, scenarios\n" +
			"and saved decisions in the overlay's tests/, and reports coverage. Without an overlay it tests\nthe built-in policy.",
		example: "klaud-policy policy test\nklaud-policy policy test --add-pr 4559   # keep its present decision as a test",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.PolicyTestOptions
			flags.StringVar(&options.Run, "run", "", "run only the tests whose names match `REGEXP`")
			flags.BoolVar(&options.Builtin, "builtin", false, "also run the built-in Rego tests, on the default settings")
			flags.StringVar(&options.Add, "add", "", "first save the decision of a snapshot or journal `FILE` as a test")
			flags.IntVar(&options.AddPull, "add-pr", 0, "first save the live decision for pull request `NUMBER` as a test")
			flags.BoolVar(&options.Print, "print", false, "show what passing tests pass to print(), as for failing ones")
			githubFlags(flags, &options.GitHub)
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				options.Workspace = workspace
				return engine.PolicyTest(ctx, options)
			}
		},
	}
}
