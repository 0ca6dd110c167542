package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func policyInitCommand() command {
	return command{
		name: "policy init", args: "[BUILTIN...]", maxArgs: anyNumber,
		summary: "Start a .klaud-policy overlay, or copy built-in files into it",
		details: "It writes commented settings, a sample rule with its test, and JSON Schemas for editors.\n" +
			"Given built-in files, directories or rule ids, it copies those instead; each copy then\nreplaces its original. It overwrites nothing.",
		example: "klaud-policy policy init\nklaud-policy policy init changelog/tail schema/config.cue\n" +
			"klaud-policy policy init . --policy /tmp/builtin   # every built-in file, to read",
		setup: func(*pflag.FlagSet) action {
			return func(_ context.Context, workspace engine.Workspace, args []string) (engine.Result, error) {
				return engine.PolicyInit(engine.PolicyInitOptions{Workspace: workspace, Copy: args})
			}
		},
	}
}
