package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func bumpCommand() command {
	return command{
		name: "bump", args: "KEY...", minArgs: 1, maxArgs: anyNumber,
		summary: "Change the image of some configs in the working tree",
		details: "It edits the master and the recipes as start does, and appends the changelog entry.\nIt uses no network. A refusal exits with 1 and changes nothing.",
		example: "klaud-policy bump dsr1-fp8-h200-sglang --image lmsysorg/sglang:v0.5.24",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.BumpOptions
			flags.StringVar(&options.Image, "image", "", "the new `IMAGE`")
			fixFlags(flags, &options.FixOptions)
			return func(ctx context.Context, workspace engine.Workspace, keys []string) (engine.Result, error) {
				options.Workspace, options.Keys = workspace, keys
				return engine.Bump(ctx, options)
			}
		},
	}
}
