package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func outdatedCommand() command {
	return command{
		name: "outdated", args: "[IMAGE...]", maxArgs: anyNumber,
		summary: "List the images that have a newer one",
		details: "For each image of the master configs, or each IMAGE, it gives the newest of the same repository,\n" +
			"variant and channel, or the reason that there is none. It needs no token.\n" +
			"KLAUD_REGISTRY_URL sends every request to one mirror.",
		example: "klaud-policy outdated vllm/vllm-openai:v0.29.0",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.OutdatedOptions
			flags.StringVar(&options.Catalog, "catalog", "", "read tags from a TSV `FILE` with the columns image and date, and ask no registry")
			return func(ctx context.Context, workspace engine.Workspace, images []string) (engine.Result, error) {
				options.Workspace, options.Images = workspace, images
				return engine.Outdated(ctx, options)
			}
		},
	}
}
