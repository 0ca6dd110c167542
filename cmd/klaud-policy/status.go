package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func statusCommand() command {
	return command{
		name:    "status",
		summary: "Show the candidates, the holds, and what is stale and next",
		details: "With --apply it keeps one issue up to date, whose text --format markdown shows.\nWhat a registry or the dashboard does not answer is listed as unknown.",
		example: "klaud-policy status\nklaud-policy status --apply",
		formats: []string{"text", "json", "markdown"},
		setup: func(flags *pflag.FlagSet) action {
			var options engine.StatusOptions
			flags.BoolVar(&options.Apply, "apply", false, "create or update the status issue")
			flags.StringVar(&options.Catalog, "catalog", "", "read images and dates from the TSV `FILE` instead of the registries")
			githubFlags(flags, &options.GitHub)
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				options.Workspace = workspace
				return engine.Status(ctx, options)
			}
		},
	}
}
