package bot

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

// Tokens are the GitHub tokens besides the one in [Options].
type Tokens struct {
	// Status is the workflow's own token.
	Status string
	// Second is a token that may be the bot's, the workflow's or neither.
	Second string
}

// UseTokens works out which token is the bot's, and which the workflow's. People put either in
// GITHUB_TOKEN and the other in GH_TOKEN, so GitHub is asked. The first token stays in use unless
// only the second is the bot's.
func (o *Options) UseTokens(ctx context.Context, tokens Tokens) error {
	o.tokens = tokens
	if tokens.Second == "" || tokens.Second == o.GitHub.Token {
		return nil
	}
	var bot string
	if err := o.Policy.Setting("lifecycle.bot", &bot); err != nil {
		return err
	}
	reader, err := githubapi.NewReader(o.withToken(tokens.Second))
	if err != nil {
		return err
	}
	other := accountOf(ctx, reader, tokens.Second)
	if strings.EqualFold(other, bot) {
		if other = accountOf(ctx, o.Connection.GitHub, o.GitHub.Token); strings.EqualFold(other, bot) {
			return nil
		}
		o.GitHub.Token, o.tokens.Second, o.Connection.GitHub = tokens.Second, o.GitHub.Token, reader
		if o.Connection.Remote.Token != "" {
			o.Connection.Remote.Token = o.GitHub.Token
		}
	}
	if strings.TrimSuffix(other, "[bot]") == githubapi.WorkflowAccount {
		o.tokens.Status = cmp.Or(tokens.Status, o.tokens.Second)
	}
	return nil
}

// accountOf returns a token's login, or "" if GitHub does not tell: a spare token that does not work
// must not stop the bot. One that may not ask, or has the prefix of a workflow's, is taken for that.
func accountOf(ctx context.Context, github *githubapi.Reader, token string) string {
	login, err := github.Viewer(ctx)
	failure, failed := errors.AsType[*githubapi.Error](err)
	if failed && (strings.HasPrefix(token, "ghs_") || failure.Status == http.StatusForbidden && !errors.Is(err, githubapi.ErrRateLimited)) {
		return githubapi.WorkflowAccount
	}
	return login
}

// AllowWrites gives the bot its writer.
func (o *Options) AllowWrites() (err error) {
	if o.Writer, err = o.Connection.Writer(o.GitHub); err == nil && o.tokens.Status != "" {
		o.Writer.Workflow, err = githubapi.NewWriter(o.withToken(o.tokens.Status))
	}
	return err
}

func (o *Options) withToken(token string) githubapi.Config {
	config := o.GitHub
	config.Token = token
	return config
}
