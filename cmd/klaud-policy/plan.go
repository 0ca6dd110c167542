package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func planCommand() command {
	return command{
		name:    "plan",
		summary: "Choose the next image bumps, and say why each family is picked or skipped",
		details: "It reads the configs, registries, dashboard, capacity and pull requests. With --apply it starts\n" +
			"the picks, which is safe to repeat. explain and policy replay read what --save writes.",
		example: "klaud-policy plan --save fleet.json\nklaud-policy plan --apply",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.PlanOptions
			flags.BoolVar(&options.Apply, "apply", false, "start the picks; otherwise only show them")
			flags.StringVar(&options.Save, "save", "", "write the fleet snapshot to `FILE`")
			flags.StringVar(&options.Catalog, "catalog", "", "read images and dates from the TSV `FILE` instead of the registries")
			githubFlags(flags, &options.GitHub)
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				options.Workspace = workspace
				return engine.Plan(ctx, options)
			}
		},
	}
}
