package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// exampleRepo is the script command "example-repo". It commits examples/repo as main in $WORK/repo,
// over which it lays $WORK/base if there is one, and goes there, onto the branch "change".
func exampleRepo(ts *testscript.TestScript, _ bool, _ []string) {
	dir := ts.MkAbs("repo")
	ts.Check(os.CopyFS(dir, os.DirFS(filepath.Join(ts.Getenv("EXAMPLES"), "repo"))))
	if _, err := os.Stat(ts.MkAbs("base")); err == nil {
		ts.Check(os.CopyFS(dir, os.DirFS(ts.MkAbs("base"))))
	}
	ts.Check(ts.Chdir("repo"))
	ts.Setenv("MASTER", "inferencex-e2e/configs/nvidia-master.yaml")
	ts.Setenv("CHANGELOG", "inferencex-e2e/perf-changelog.yaml")
	ts.Check(ts.Exec("git", "init", "--quiet", "--initial-branch=main"))
	commitAll(ts, false, nil)
	ts.Check(ts.Exec("git", "switch", "--quiet", "--create", "change"))
}

// commitAll is the script command "commit".
func commitAll(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Check(ts.Exec("git", "add", "--all"))
	ts.Check(ts.Exec("git", "commit", "--quiet", "--message", "Change"))
}

// replace is the script command "replace FILE OLD NEW", for the first OLD. Both take Go's escapes.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	unescape := func(text string) string {
		plain, err := strconv.Unquote(`"` + strings.ReplaceAll(text, `"`, `\"`) + `"`)
		ts.Check(err)
		return plain
	}
	before, after, found := strings.Cut(ts.ReadFile(args[0]), unescape(args[1]))
	if !found {
		ts.Fatalf("%s has no %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(before+unescape(args[2])+after), 0o600))
}

// appendFile is the script command "append FILE OTHER", which leaves an empty line between the two.
func appendFile(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(ts.ReadFile(args[0])+"\n"+ts.ReadFile(args[1])), 0o600))
}
