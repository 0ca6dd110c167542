package pullcheck_test

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/act"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/pullcheck"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/pullstate"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/webhook"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// report checks pull request 1 in this process, where the policy is compiled once and retries wait on the simulated clock.
func (w *world) report(ctx context.Context) (*pullcheck.Verdict, error) {
	subject := pullstate.Subject{Pull: 1, Head: w.head()}
	if w.event != "" {
		subject = testkit.Must(pullstate.SubjectOf(testkit.Must(webhook.Read([]byte(w.event)))))
	}
	repo := testkit.Must(gitrepo.Open(w.t.Context(), w.clone))
	defer repo.Close()
	api := testkit.Must(githubapi.NewWriter(w.Server.Server.Config(githubsim.WorkflowAccount)))
	return pullcheck.Reporter{Status: &act.Status{API: api}, Checker: pullcheck.Checker{
		Connection: &client.Connection{GitHub: api.Reader, Repo: repo, Remote: gitrepo.Remote{URL: w.Dir()}, Clock: w},
		Dashboard:  w.dashboard.Config(),
		PolicyFor: func(_ context.Context, commits change.Commits) (*policy.Policy, error) {
			return policy.Load(policy.In(repo.Tree(commits.Base)))
		},
		JudgeChange: check.Run,
	}}.Report(ctx, subject)
}

func (w *world) reportError(ctx context.Context) error {
	_, err := w.report(ctx)
	return err
}

// expect checks pull request 1, and demands its status and that some findings are there or, after "no ", are not.
func (w *world) expect(state string, findings ...string) exit {
	w.t.Helper()
	verdict, err := w.report(w.t.Context())
	if err != nil {
		w.t.Fatal(err)
	}
	result := exit{stdout: string(testkit.Must(json.Marshal(report.New(verdict.Findings))))}
	rules := result.rules(w.t)
	for _, want := range findings {
		if name, absent := strings.CutPrefix(want, "no "); slices.Contains(rules, name) == absent {
			w.t.Errorf("want %q among %q", want, rules)
		}
	}
	if got := w.state(w.head()); got != state {
		w.t.Errorf("the status is %s, want %s: %s%s", got, state, result.stdout, result.stderr)
	}
	return result
}
