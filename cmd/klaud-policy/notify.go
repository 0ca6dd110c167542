package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func notifyCommand() command {
	return command{
		name:    "notify",
		summary: "Comment, label and request reviews as the notices ask",
		details: "It works on anyone's pull request, with the policy of its base branch. Without --apply it shows\n" +
			"each comment in full and writes nothing. It is safe to interrupt, and to run twice at once.",
		example: "klaud-policy notify --pr 4559\nklaud-policy notify --pr 4559 --apply",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.NotifyOptions
			flags.IntVar(&options.Pull, "pr", 0, "the pull request's `NUMBER`")
			flags.StringVar(&options.Event, "event", "", "take the pull request from a webhook payload `FILE` (default: $GITHUB_EVENT_PATH)")
			flags.BoolVar(&options.Apply, "apply", false, "carry out the effects; otherwise only show them")
			githubFlags(flags, &options.GitHub)
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				options.Workspace = workspace
				return engine.Notify(ctx, options)
			}
		},
	}
}
