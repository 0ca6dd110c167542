package pullcheck_test

import (
	"context"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/notify"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/pullcheck"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/pullstate"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

const (
	checklistFile = "docs/PR_REVIEW_CHECKLIST.md"
	blankForm     = "As a PR reviewer and CODEOWNER, I have reviewed this and have:\n" +
		"- [ ] Seen the sweep pass on this branch.\n- [ ] Made sure that speculative decoding uses the chat template.\n\n" +
		"### Additional detail section:\n- your notes go here\n"
	noBuiltinNotices = "rules:\n  notices/reminder: {severity: \"off\"}\n  notices/run-links: {severity: \"off\"}\n  notices/sign-off: {severity: \"off\"}\n"
)

var signedForm = strings.ReplaceAll(blankForm, "[ ]", "[x]")

func (w *world) onMain(files map[string]string) {
	w.maintainer.Push(githubsim.Commit{Branch: "main", Files: files})
}

// requireSignOff makes the maintainer the owner of the master config, and a team the owner of the rest.
func (w *world) requireSignOff() {
	w.onMain(map[string]string{
		".github/CODEOWNERS": "* @example/core\n/" + master + " @Maintainer\n",
		checklistFile:        "# Checklist\n\n```\n" + blankForm + "```\n",
	})
}

// onlyNotice switches the built-in notices off, and adds one with these rules.
func (w *world) onlyNotice(rules string) {
	w.onMain(map[string]string{overlay: noBuiltinNotices, ".klaud-policy/notices/own.rego": "package klaud.notices.own\n\n" + rules})
}

// notifyAs runs the notices on pull request 1 in this process.
func (w *world) notifyAs(account string, apply bool) (notify.Outcome, error) {
	repo := testkit.Must(gitrepo.Open(w.t.Context(), w.clone))
	defer repo.Close()
	config := w.Config(account)
	api := testkit.Must(githubapi.NewWriter(config))
	notifier := notify.Notifier{Config: config, Checker: pullcheck.Checker{
		Connection: &client.Connection{GitHub: api.Reader, Repo: repo, Remote: gitrepo.Remote{URL: w.Dir()}, Clock: w},
		Dashboard:  w.dashboard.Config(),
		PolicyFor: func(_ context.Context, commits change.Commits) (*policy.Policy, error) {
			return policy.Load(policy.In(repo.Tree(commits.Base)))
		},
	}}
	if apply {
		notifier.Writer = api
	}
	return notifier.Run(w.t.Context(), pullstate.Subject{Pull: 1})
}

// notify applies the notices as a workflow, demands these writes, and demands that a second run makes none.
func (w *world) notify(want ...string) notify.Outcome {
	w.t.Helper()
	outcome, err := w.notifyAs(githubsim.WorkflowAccount, true)
	if err != nil {
		w.t.Fatal(err)
	}
	var got []string
	for _, write := range outcome.Effects {
		if write.Applied {
			got = append(got, write.Kind()+" "+write.Name())
		}
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		w.t.Errorf("the writes are %q, want %q; errors: %v", got, want, outcome.Err())
	}
	before := w.writes()
	if _, err := w.notifyAs(githubsim.WorkflowAccount, true); err != nil || w.writes() != before {
		w.t.Errorf("a second run made %d writes; error: %v", w.writes()-before, err)
	}
	return outcome
}

func (w *world) writes() int {
	return len(slices.DeleteFunc(w.Calls(), func(call githubsim.Call) bool { return call.Method == "GET" || call.Path == "/graphql" }))
}

// said returns the comments of pull request 1 that hold some words.
func (w *world) said(words string) (bodies []string) {
	for _, comment := range w.State().Pulls[0].Comments {
		if strings.Contains(comment.Body, words) {
			bodies = append(bodies, comment.Body)
		}
	}
	return bodies
}

// expectOne demands one comment with a marker, and that it holds some words or, after "no ", does not.
func (w *world) expectOne(marker string, words ...string) {
	w.t.Helper()
	bodies := w.said(marker)
	if len(bodies) != 1 {
		w.t.Fatalf("%d comments hold %q: %q", len(bodies), marker, bodies)
	}
	for _, want := range words {
		if text, absent := strings.CutPrefix(want, "no "); strings.Contains(bodies[0], text) == absent {
			w.t.Errorf("want %q in:\n%s", want, bodies[0])
		}
	}
}
