package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func doctorCommand() command {
	return command{
		name:    "doctor",
		summary: "Find what would not work in a repository, and how to fix it",
		details: "It reads the workflows, settings and configs of the working tree. With the bot's token in\n" +
			"GITHUB_TOKEN or GH_TOKEN it also asks GitHub. It says what it did not check, and writes nothing.",
		example: "klaud-policy doctor\nGITHUB_TOKEN=... klaud-policy doctor --github-repo OWNER/NAME",
		formats: reportFormats,
		setup: func(flags *pflag.FlagSet) action {
			var options engine.DoctorOptions
			flags.BoolVar(&options.Offline, "offline", false, "do not ask GitHub, even with a token")
			githubFlags(flags, &options.GitHub)
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				options.Workspace = workspace
				return orNil(engine.Doctor(ctx, options))
			}
		},
	}
}
