package setup

import (
	"context"
	"errors"
	"net/url"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
)

// GitHub is what GitHub says about a repository and a token. #SetupGitHub documents each field.
type GitHub struct {
	Skipped        Skipped                 `json:"skipped,omitempty"`
	Failures       map[string]failure      `json:"failures,omitempty"`
	Repository     string                  `json:"repository,omitempty"`
	DefaultBranch  string                  `json:"default_branch,omitempty"`
	Account        string                  `json:"account,omitempty"`
	CanPush        *bool                   `json:"can_push,omitempty"`
	Scopes         []string                `json:"scopes,omitzero"`
	Labels         []string                `json:"labels,omitzero"`
	WorkflowStates map[string]string       `json:"workflow_states,omitempty"`
	Protection     *githubapi.Requirements `json:"protection,omitempty"`
	Rulesets       *githubapi.Requirements `json:"rulesets,omitempty"`
}

// Skipped says why GitHub was not asked.
type Skipped string

// The reasons not to ask GitHub.
const (
	Offline      Skipped = "offline"
	NoToken      Skipped = "no-token"
	NoRepository Skipped = "no-repository"
)

type failure struct {
	Status  int    `json:"status"`
	Message string `json:"message"`
}

// AskGitHub reads what the rules need. A read that fails is a fact too, and does not stop the others.
func AskGitHub(ctx context.Context, api *githubapi.Reader) GitHub {
	g := GitHub{Repository: api.FullName(), Failures: map[string]failure{}}
	access, err := api.Access(ctx)
	if g.note("repository", err); err != nil {
		return g
	}
	g.DefaultBranch, g.CanPush, g.Scopes = access.DefaultBranch, access.CanPush, access.Scopes
	g.Account, err = api.Viewer(ctx)
	g.note("account", err)
	if g.CanPush == nil {
		g.note("role", g.askRole(ctx, api))
	}
	g.Labels, err = api.DefinedLabels(ctx)
	g.note("labels", err)
	g.WorkflowStates, err = api.WorkflowStates(ctx)
	g.note("workflows", err)
	g.Protection, err = api.Protection(ctx, g.DefaultBranch)
	g.note("protection", err)
	g.Rulesets, err = api.Rulesets(ctx, g.DefaultBranch)
	g.note("rulesets", err)
	g.note("pulls", api.Probe(ctx, "pulls"))
	g.note("statuses", api.Probe(ctx, "commits/"+url.PathEscape(g.DefaultBranch)+"/statuses"))
	return g
}

// askRole is for a repository whose record does not show the account's permissions.
func (g *GitHub) askRole(ctx context.Context, api *githubapi.Reader) error {
	permission, err := api.Permission(ctx, g.Account)
	if err != nil {
		return err
	}
	// Permission gives "none" for a 404 too, which proves nothing about an account that has just read the repository.
	if permission == "none" {
		return githubapi.ErrNotFound
	}
	g.CanPush = new(permission.CanWrite())
	return nil
}

func (g *GitHub) note(topic string, err error) {
	if refusal, ok := errors.AsType[*githubapi.Error](err); ok {
		g.Failures[topic] = failure{Status: refusal.Status, Message: refusal.Message}
	} else if err != nil {
		g.Failures[topic] = failure{Message: err.Error()}
	}
}
