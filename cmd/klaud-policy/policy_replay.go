package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func policyReplayCommand() command {
	return command{
		name: "policy replay", args: "[SNAPSHOT|JOURNAL...]", maxArgs: anyNumber,
		summary: "Show what the policy would have done to past merges or decisions",
		details: "Without files it checks each merge of git history by the working tree's policy. With --against\n" +
			"it lists what flips between two policies. A journal is compared with its own decisions\nunless --against is given. A flip does not change the exit status.",
		example: "klaud-policy policy replay --last 200             # what would be blocked, by rule\n" +
			"klaud-policy policy replay --against origin/main  # what my edit changes\nklaud-policy policy replay journal/",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.PolicyReplayOptions
			flags.StringVar(&options.Against, "against", "", "compare with the `POLICY` of a revision, in a directory, or \"builtin\"")
			flags.StringVar(&options.Range, "range", "", "replay these `REVS`, such as v1..main (default: origin's default branch)")
			flags.IntVar(&options.Last, "last", 0, "replay only the newest `N` merges (default: all of --range, or else 50)")
			return func(ctx context.Context, workspace engine.Workspace, args []string) (engine.Result, error) {
				options.Workspace, options.Files = workspace, args
				return engine.PolicyReplay(ctx, options)
			}
		},
	}
}
