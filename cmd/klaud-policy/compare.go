package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func compareCommand() command {
	return command{
		name: "compare", args: "--baseline FILE... --results FILE...", maxArgs: anyNumber, formats: reportFormats,
		summary: "Judge benchmark results against a baseline",
		details: "Files hold dashboard rows or result artifacts, as JSON or as the artifact's zip.",
		example: "klaud-policy compare --baseline benchmarks.json evaluations.json --results agg_*.json",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.CompareOptions
			lists := fileLists{flags: flags}
			flags.Func("baseline", "a `FILE` of published rows; repeat the flag or list several", lists.into(&options.Baseline))
			flags.Func("results", "a `FILE` of measured rows; repeat the flag or list several", lists.into(&options.Results))
			flags.StringVar(&options.Floors, "floors", "", "take eval floors from `FILE` (default: the repository's thresholds.yaml)")
			return func(ctx context.Context, workspace engine.Workspace, _ []string) (engine.Result, error) {
				if err := lists.takeArguments(); err != nil {
					return nil, err
				}
				options.Workspace = workspace
				return orNil(engine.Compare(ctx, options))
			}
		},
	}
}

// fileLists gives each bare argument to the list flag before it, so that a
// shell pattern can follow one.
type fileLists struct {
	flags   *pflag.FlagSet
	current *[]string
	taken   int
}

func (l *fileLists) into(list *[]string) func(string) error {
	return func(file string) error {
		err := l.takeArguments()
		l.current, *list = list, append(*list, file)
		return err
	}
}

func (l *fileLists) takeArguments() error {
	files := l.flags.Args()[l.taken:]
	if len(files) == 0 {
		return nil
	}
	if l.current == nil {
		return usagef("put --baseline or --results before %s", files[0])
	}
	*l.current, l.taken = append(*l.current, files...), l.flags.NArg()
	return nil
}
