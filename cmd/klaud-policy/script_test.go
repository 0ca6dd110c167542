package main

import (
	"flag"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the expected output in test scripts")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"klaud-policy": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, scriptParams(t, "testdata/script"))
}

// scriptParams runs scripts with $EXAMPLES set, a fixed git identity, and every client on loopback.
func scriptParams(t *testing.T, dir string) testscript.Params {
	t.Helper()
	examples, err := filepath.Abs("../../examples")
	if err != nil {
		t.Fatal(err)
	}
	const closedPort = "http://127.0.0.1:1"
	return testscript.Params{
		Dir: dir, UpdateScripts: *update, RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "example-repo": exampleRepo, "replace": replace, "append": appendFile, "commit": commitAll, "example-overlay": exampleOverlay},
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, "EXAMPLES="+examples,
				"GITHUB_API_URL="+closedPort, "GITHUB_GRAPHQL_URL="+closedPort, "GITHUB_SERVER_URL="+closedPort,
				"KLAUD_DASHBOARD_URL="+closedPort, "KLAUD_TELEMETRY_URL="+closedPort, "KLAUD_REGISTRY_URL="+closedPort,
				"GIT_CONFIG_NOSYSTEM=1", "GIT_AUTHOR_NAME=contributor", "GIT_AUTHOR_EMAIL=contributor@example.com",
				"GIT_COMMITTER_NAME=contributor", "GIT_COMMITTER_EMAIL=contributor@example.com")
			return nil
		},
	}
}

// exits is the script command "exits STATUS PROGRAM ARGS...", an exec that demands one exit status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if exit, ok := ts.Exec(args[1], args[2:]...).(interface{ ExitCode() int }); ok {
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
