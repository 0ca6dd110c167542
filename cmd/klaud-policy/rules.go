package main

import (
	"context"
	"strings"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func rulesCommand() command {
	return command{
		name: "rules", args: "[ID]", maxArgs: 1,
		summary: "List the rules, or describe one",
		example: "klaud-policy rules changelog/tail",
		setup: func(*pflag.FlagSet) action {
			return func(_ context.Context, workspace engine.Workspace, args []string) (engine.Result, error) {
				return engine.Rules(engine.RulesOptions{Workspace: workspace, ID: strings.Join(args, "")})
			}
		},
	}
}
