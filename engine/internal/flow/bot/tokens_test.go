package bot_test

import (
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

func TestEachTokenFindsItsUse(t *testing.T) {
	const ours, workflow, person, expired = githubtest.Bot, githubsim.WorkflowAccount, githubtest.Contributor, "nobody"
	github := githubtest.New(t, githubsim.Options{})
	token := func(login string) string {
		if login == "" {
			return ""
		}
		return githubsim.Token(login)
	}
	for name, c := range map[string]struct{ first, second, status, wantBot, wantStatus string }{
		"one token":                 {first: ours, wantBot: ours},
		"the same twice":            {first: ours, second: ours, wantBot: ours},
		"a status token":            {first: ours, status: workflow, wantBot: ours, wantStatus: workflow},
		"the workflow's second":     {first: ours, second: workflow, wantBot: ours, wantStatus: workflow},
		"the workflow's first":      {first: workflow, second: ours, wantBot: ours, wantStatus: workflow},
		"a person's second":         {first: ours, second: person, wantBot: ours},
		"a person's first":          {first: person, second: ours, wantBot: ours},
		"an expired second":         {first: ours, second: expired, wantBot: ours},
		"neither is the bot's":      {first: workflow, second: person, wantBot: workflow},
		"a named status token wins": {first: workflow, second: ours, status: person, wantBot: ours, wantStatus: person},
	} {
		o := bot.Options{Policy: policy.Builtin(), GitHub: github.Server.Config(c.first)}
		o.Connection = &client.Connection{GitHub: testkit.Must(githubapi.NewReader(o.GitHub)), Remote: gitrepo.Remote{Token: o.GitHub.Token}}
		testkit.Is(t, o.UseTokens(t.Context(), bot.Tokens{Second: token(c.second), Status: token(c.status)}), nil)
		testkit.Is(t, o.AllowWrites(), nil)

		b, status := testkit.Must(bot.New(o)), ""
		if o.Writer.Workflow != nil {
			status = testkit.Must(o.Writer.Workflow.Viewer(t.Context()))
		}
		testkit.Equal(t, name,
			[]string{testkit.Must(b.Observer.Actor(t.Context())), testkit.Must(o.Writer.API.Viewer(t.Context())), o.Connection.Remote.Token, status},
			[]string{c.wantBot, c.wantBot, token(c.wantBot), c.wantStatus})
		for _, login := range []string{c.first, c.second, c.status} {
			if login != "" && strings.Contains(b.Texts.Mask("log: "+token(login)), token(login)) {
				t.Errorf("%s: the token of %s is not masked", name, login)
			}
		}
	}
}
