package main

import (
	"github.com/spf13/pflag"

	"github.com/klaud-policy/klaud-policy/engine"
)

// githubFlags declares the flags of every command that talks to GitHub. The token has none,
// because other users of a machine can read arguments.
func githubFlags(flags *pflag.FlagSet, github *engine.GitHub) {
	flags.StringVar(&github.Repository, "github-repo", "", "the `OWNER/NAME` on GitHub (default: $GITHUB_REPOSITORY, or origin's)")
	flags.StringVar(&github.APIURL, "github-api", "", "the REST API's `URL` (default: $GITHUB_API_URL, or github.com's)")
}
