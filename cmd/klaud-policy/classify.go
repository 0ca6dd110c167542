package main

import (
	"context"
	"os"

	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

func classifyCommand() command {
	return command{
		name: "classify", args: "LOG", minArgs: 1, maxArgs: 1,
		summary: "Find the first real cause in a failed job's log",
		details: "LOG and the artifacts may be text, gzip, zip or tar, and \"-\" is standard input.\n" +
			"Artifacts are read unless LOG gives a confident answer of the strength \"cause\".\n" +
			"The exit status is 0 for any class.",
		example: "klaud-policy classify job.log --server-log server_logs.zip",
		setup: func(flags *pflag.FlagSet) action {
			options := engine.ClassifyOptions{Stdin: os.Stdin}
			flags.StringArrayVar(&options.Passed, "passed", nil, "the log `FILE` of a job that passed, whose lines are never the cause; repeatable")
			flags.StringArrayVar(&options.ServerLogs, "server-log", nil, "a server log `FILE` or artifact of the job; repeatable")
			flags.StringVar(&options.JobEvents, "job-events", "", "the run's job_events artifact, or its events.jsonl `FILE`")
			flags.Int64Var(&options.JobID, "job-id", 0, "the job's `ID` in --job-events (default: the only job that failed)")
			flags.StringVar(&options.JobRunner, "job-runner", "", "the `NAME` of the job's runner, for --job-events that have no job ids")
			return func(ctx context.Context, workspace engine.Workspace, args []string) (engine.Result, error) {
				options.Workspace, options.Log = workspace, args[0]
				return engine.Classify(ctx, options)
			}
		},
	}
}
