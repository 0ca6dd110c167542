package main

import (
	"context"
	"os"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func checkCommand() command {
	return command{
		name:    "check",
		summary: "Check a change against the policy",
		details: "The policy comes from the base branch. Without --event or --pr, the title, body, labels\n" +
			"and the number in pr-link are not checked. Only --pr and --status use the network, with the\n" +
			"token in GITHUB_TOKEN or GH_TOKEN. They also judge the sweep's results and apply waiver comments.",
		example: "klaud-policy check\nklaud-policy check --base origin/main --head my-branch --format json\nklaud-policy check --pr 4559 --status\n" +
			"klaud-policy check --all --print   # what would the rule that I am writing find?",
		formats: reportFormats,
		setup: func(flags *pflag.FlagSet) action {
			var options engine.CheckOptions
			flags.StringVar(&options.Base, "base", "", "the `REV` that the change is for (default: origin's default branch)")
			flags.StringVar(&options.Head, "head", "", "the `REV` of the change (default: the working tree)")
			flags.StringVar(&options.Event, "event", "", "take the pull request from a webhook payload `FILE`")
			flags.IntVar(&options.Pull, "pr", 0, "judge pull request `N` as GitHub has it now")
			flags.BoolVar(&options.Status, "status", false, "set the commit status klaud-policy; in Actions, annotate and summarise too")
			flags.BoolVar(&options.All, "all", false, "judge the whole tree as if it were new, by its own overlay")
			flags.StringVar(&options.DumpInput, "dump-input", "", "write the input that rules saw to `FILE`, as JSON")
			flags.BoolVar(&options.Print, "print", false, "show on stderr what rules pass to print()")
			githubFlags(flags, &options.GitHub)
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				options.Workspace, options.Lang = workspace, flags.Lookup("lang").Value.String()
				return runCheck(ctx, flags, options)
			}
		},
	}
}

func runCheck(ctx context.Context, flags *pflag.FlagSet, options engine.CheckOptions) (engine.Result, error) {
	if flags.Changed("pr") && options.Pull == 0 {
		return nil, usagef("--pr takes the number of a pull request")
	}
	if options.Status && os.Getenv("GITHUB_ACTIONS") == "true" && !flags.Changed("format") {
		if err := flags.Set("format", "github"); err != nil {
			return nil, err
		}
	}
	report, err := engine.Check(ctx, options)
	if report.Verdict == "" {
		return nil, err
	}
	return report, err
}
