package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func initCommand() command {
	return command{
		name:    "init",
		summary: "Write the workflows and settings that fit a repository",
		details: "It replays recent merges, and the rules that they often break start as warnings. It ends with\n" +
			"the steps that only an administrator can take. It overwrites nothing, and uses no network.",
		example: "klaud-policy init --action OWNER/NAME@COMMIT\nklaud-policy init   # with a copy of klaud-policy at .github/klaud-policy",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.InitOptions
			flags.StringVar(&options.Action, "action", "", "where workflows get klaud-policy: `OWNER/NAME@COMMIT`, or ./PATH of a copy")
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				options.Workspace = workspace
				return engine.Init(ctx, options)
			}
		},
	}
}
