package main

import "runtime/debug"

// version is what the Go toolchain recorded of the build: a tag, or a pseudo-version with the commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
