package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func startCommand() command {
	return command{
		name: "start", args: "KEY...", minArgs: 1, maxArgs: anyNumber,
		summary: "Open a draft pull request (a candidate) that updates an image",
		details: "It claims the family, freezes the dashboard's baseline, edits the image and opens a draft.\nA refusal exits with 1 and writes nothing. If it is cut short, run it again.",
		example: "klaud-policy start dsr1-fp8-h200-sglang --image lmsysorg/sglang:v0.5.24 --apply",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.StartOptions
			flags.StringVar(&options.Image, "image", "", "the new `IMAGE`")
			flags.StringSliceVar(&options.Override, "override", nil, "go on although `RULE` refuses the image, and record that in the pull request")
			flags.BoolVar(&options.Apply, "apply", false, "open it; otherwise only show what would be opened")
			githubFlags(flags, &options.GitHub)
			return func(ctx context.Context, workspace engine.Workspace, keys []string) (engine.Result, error) {
				options.Workspace, options.Keys = workspace, keys
				return engine.Start(ctx, options)
			}
		},
	}
}
