package act

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
)

// Seal records, on a candidate's first commit, the hash of the baseline that the bot froze for it. It can be repeated.
func Seal(ctx context.Context, github *githubapi.Writer, sha, bot, hash string) error {
	seal := githubapi.Status{Context: record.SealContext, State: githubapi.StateSuccess, Description: hash}
	sealed, err := github.HasStatus(ctx, sha, bot, seal)
	if !sealed && err == nil {
		_, err = github.SetStatus(ctx, sha, seal)
	}
	return err
}
