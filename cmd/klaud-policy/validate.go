package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func validateCommand() command {
	return command{
		name:    "validate",
		summary: "Apply the schemas to a whole tree",
		details: "It reads the master configs, runners.yaml, thresholds.yaml and every changelog entry,\n" +
			"and needs no git.",
		example: "klaud-policy validate --repo examples/repo",
		formats: reportFormats,
		setup: func(*pflag.FlagSet) action {
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				return orNil(engine.Validate(ctx, engine.ValidateOptions{Workspace: workspace}))
			}
		},
	}
}
