package main

import (
	"context"
	"io"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func simulateCommand() command {
	return command{
		name: "simulate", args: "[SCENARIO]", maxArgs: 1,
		summary: "Run the bot against a simulated GitHub",
		details: "It works on a copy of the repository, needs no token and exits with 0 for any outcome.\nA fleet scenario plays days of planning, and exits with 1 if a pick broke a hold or a cap.\n\n" +
			"With --serve it needs no scenario. It keeps a simulated GitHub, dashboard and registry on 127.0.0.1\n" +
			"until Ctrl-C, and prints the environment that points the other commands at them. See docs/try-it.md.",
		example: "klaud-policy simulate examples/scenarios/out-of-memory.yaml --repo examples/repo\nklaud-policy simulate --serve --repo examples/repo > simulation.env",
		setup: func(flags *pflag.FlagSet) action {
			var options engine.SimulateOptions
			flags.StringVar(&options.Keep, "keep", "", "leave the branch's last tree in `DIR`; with --serve, the git repository")
			flags.StringVar(&options.Journal, "journal", "", "keep each applied decision and its snapshot in `DIR`")
			serve := flags.Bool("serve", false, "keep the simulation running, for you to run the other commands against")
			return func(ctx context.Context, workspace engine.Workspace, args []string) (engine.Result, error) {
				if options.Workspace = workspace; len(args) > 0 {
					options.Scenario = args[0]
				}
				switch {
				case *serve:
					return server(func(ready func(engine.Result) error) error { return engine.Serve(ctx, options, ready) }), nil
				case len(args) == 0:
					return nil, simulateCommand().misuse("simulate needs SCENARIO, or --serve")
				}
				return engine.Simulate(ctx, options)
			}
		},
	}
}

// server is a command that goes on after its output, so it runs while it is written.
type server func(ready func(engine.Result) error) error

func (server) Failed() bool { return false }

func (s server) Write(w io.Writer, output engine.Output) error {
	return s(func(environment engine.Result) error { return environment.Write(w, output) })
}
