package main

import (
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/testscript"
)

// exampleOverlay is the script command "example-overlay NAME". It copies examples/overlays/NAME to .klaud-policy.
func exampleOverlay(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.CopyFS(ts.MkAbs(".klaud-policy"), os.DirFS(filepath.Join(ts.Getenv("EXAMPLES"), "overlays", args[0]))))
}
