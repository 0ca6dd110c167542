package sweep

import (
	"context"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

// sealContext names the commit status that holds a frozen baseline's hash. Anyone with write
// access can edit a description or the bot's comments and can sign a commit with its name, but
// nobody can alter a status or set one as another account.
const sealContext = "klaud-policy/baseline"

// Seal records, on a candidate's first commit, the hash of the baseline that the bot froze for
// it. It can be repeated.
func Seal(ctx context.Context, github *githubapi.Writer, sha, bot, hash string) error {
	sealed, err := Sealed(ctx, github.Reader, sha, bot, hash)
	if sealed || err != nil {
		return err
	}
	_, err = github.SetStatus(ctx, sha, githubapi.Status{Context: sealContext, State: githubapi.StateSuccess, Description: hash})
	return err
}

// Sealed reports whether the bot recorded hash on that commit.
func Sealed(ctx context.Context, github *githubapi.Reader, sha, bot, hash string) (bool, error) {
	statuses, err := github.Statuses(ctx, sha)
	return slices.ContainsFunc(statuses, func(s githubapi.Status) bool {
		return s.Context == sealContext && strings.EqualFold(s.Creator, bot) && s.Description == hash
	}), err
}
