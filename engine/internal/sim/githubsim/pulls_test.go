package githubsim_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

func git(t *testing.T, dir string, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), "git", append([]string{"-C", dir}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("git %v: %v\n%s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func TestAPullRequestFromOpeningToClosing(t *testing.T) {
	w, ctx := newWorld(t, githubsim.Options{MaxPage: 2}), t.Context()
	git(t, w.Dir(), "branch", "klaud/bump", w.head)
	spec := githubapi.NewPull{Title: "Title", Body: "Body", Head: "klaud/bump", Base: "main", Draft: true}
	pull := testkit.Must(w.bot.CreatePull(ctx, spec))
	_, err := w.bot.CreatePull(ctx, spec)
	testkit.Is(t, err, githubapi.ErrRefused)

	testkit.Is(t, w.bot.AddLabels(ctx, 2, "a", "a#b"), nil)
	testkit.Is(t, w.bot.RemoveLabel(ctx, 2, "a#b"), nil)
	testkit.Is(t, w.bot.RemoveLabel(ctx, 2, "a#b"), nil)
	testkit.Is(t, w.bot.SetBody(ctx, 2, "New"), nil)
	testkit.Is(t, w.bot.MarkReady(ctx, pull.NodeID), nil)
	got := testkit.Must(w.bot.Pulls(ctx, githubapi.PullFilter{Branch: "klaud/bump"}))
	pull.Labels, pull.Body, pull.Draft = []string{"a"}, "New", false
	testkit.Equal(t, "listed", got, []githubapi.Pull{pull})
	testkit.Equal(t, "branches", testkit.Must(w.bot.Branches(ctx, "klaud/")), []githubapi.Branch{{Name: "klaud/bump", SHA: w.head}})

	testkit.Is(t, w.bot.ClosePull(ctx, 2), nil)
	testkit.Is(t, w.bot.MarkReady(ctx, pull.NodeID), githubapi.ErrRefused)
	git(t, w.Dir(), "branch", "-D", "klaud/bump")
	testkit.Equal(t, "tip", testkit.Must(w.bot.BranchTip(ctx, "klaud/bump")), "")
	testkit.Equal(t, "open", len(testkit.Must(w.bot.Pulls(ctx, githubapi.PullFilter{}))), 1)
	var events []string
	for _, e := range testkit.Must(w.bot.Events(ctx, 2)) {
		testkit.Equal(t, "actor", e.Actor, githubtest.Bot)
		events = append(events, e.Kind+" "+e.Label)
	}
	testkit.Equal(t, "events", events, []string{"labeled a", "labeled a#b", "unlabeled a#b", "ready_for_review ", "closed "})
}

func TestPushesByPathAreNoticed(t *testing.T) {
	w, ctx := newWorld(t, githubsim.Options{}), t.Context()
	clone := t.TempDir()
	git(t, clone, "clone", "--quiet", "--branch=topic", w.Dir(), ".")
	git(t, clone, "-c", "user.name=Stranger", "-c", "user.email=stranger@example.com", "commit", "--allow-empty", "--message=Second")
	git(t, clone, "push", "--quiet")
	git(t, w.Dir(), "pack-refs", "--all")
	second := git(t, clone, "rev-parse", "HEAD")

	testkit.Equal(t, "head", testkit.Must(w.bot.Pull(ctx, 1)).Head.SHA, second)
	testkit.Equal(t, "pull ref", git(t, w.Dir(), "rev-parse", "refs/pull/1/head"), second)
	testkit.Equal(t, "events of a plain push", len(testkit.Must(w.bot.Events(ctx, 1))), 0)

	git(t, clone, "push", "--quiet", "--force", "origin", "HEAD~:topic")
	testkit.Equal(t, "event", testkit.Must(w.bot.Events(ctx, 1))[0].Kind, "head_ref_force_pushed")
	git(t, clone, "push", "--quiet", "origin", ":topic")
	testkit.Equal(t, "open without its branch", testkit.Must(w.bot.Pull(ctx, 1)).Open, false)
}

func TestTheBaseSHAGoesStale(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	moved := w.maintainer.Push(githubsim.Commit{Branch: "main", Files: map[string]string{"docs/a b.md": "text"}})
	testkit.Equal(t, "base", testkit.Must(w.bot.Pull(t.Context(), 1)).Base.SHA, w.main)
	testkit.Equal(t, "tip", testkit.Must(w.bot.BranchTip(t.Context(), testkit.Must(w.bot.DefaultBranch(t.Context())))), moved)
	testkit.Equal(t, "file", testkit.Must(w.ReadFile("main", "docs/a b.md")), "text")
}

func TestAForksBranchIsNotOurs(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	visitor := w.As(githubtest.Visitor).InFork()
	sha := visitor.Push(githubsim.Commit{Branch: "topic", Files: map[string]string{"README.md": "hi\n"}})
	pull := testkit.Must(w.bot.Pull(t.Context(), visitor.Open(githubapi.NewPull{Title: "Docs", Head: "topic"})))
	testkit.Equal(t, "head", pull.Head, githubapi.Tip{Repository: "visitor/InferenceX", Branch: "topic", SHA: sha})
	testkit.Equal(t, "fork", pull.FromFork(), true)
	testkit.Equal(t, "branches", w.State().Branches, map[string]string{"main": w.main, "topic": w.head})
}

func TestCommentsKeepTheirAuthorWhenEdited(t *testing.T) {
	w, ctx := newWorld(t, githubsim.Options{MaxPage: 1}), t.Context()
	first := testkit.Must(w.bot.CreateComment(ctx, 1, "one"))
	w.author.Comment(1, "two")
	w.author.EditComment(first.ID, "forged")
	testkit.Is(t, w.bot.EditComment(ctx, first.ID, strings.Repeat("长", githubapi.MaxCommentLength+1)), githubapi.ErrRefused)
	got := testkit.Must(w.bot.Comments(ctx, 1))
	testkit.Equal(t, "first", []any{got[0].Author, got[0].Body, got[0].Edited()}, []any{githubtest.Bot, "forged", true})
	testkit.Equal(t, "last", []any{got[1].Author, got[1].Body, got[1].Edited()}, []any{githubtest.Contributor, "two", false})
}

func TestAccountsAndPermissions(t *testing.T) {
	w, ctx := newWorld(t, githubsim.Options{}), t.Context()
	for _, login := range []string{githubtest.Bot, githubsim.WorkflowAccount} {
		testkit.Equal(t, "viewer", testkit.Must(testkit.Must(githubapi.NewReader(w.Config(login))).Viewer(ctx)), login)
	}
	for login, want := range map[string]bool{githubtest.Maintainer: true, githubtest.Contributor: true, githubtest.Visitor: false, "nobody": false, "": false} {
		testkit.Equal(t, login+" can write", testkit.Must(w.bot.Permission(ctx, login)).CanWrite(), want)
	}
	visitor := w.Client(githubtest.Visitor)
	testkit.Is(t, visitor.ClosePull(ctx, 1), githubapi.ErrRefused)
	testkit.Is(t, visitor.MarkReady(ctx, "PR_1"), githubapi.ErrRefused)
	_, err := w.Client("nobody").Pull(ctx, 1)
	testkit.Is(t, err, githubapi.ErrUnobserved)
	pull := w.State().Pulls[0]
	testkit.Equal(t, "open draft", pull.Open && pull.Draft, true)
}

func TestStatusesComeNewestFirst(t *testing.T) {
	w, ctx := newWorld(t, githubsim.Options{}), t.Context()
	older := testkit.Must(w.bot.SetStatus(ctx, w.head, githubapi.Status{Context: "c", State: githubapi.StatePending}))
	newer := testkit.Must(w.bot.SetStatus(ctx, w.head, githubapi.Status{Context: "c", State: githubapi.StateFailure, Description: "a\n🙂b" + strings.Repeat("长", 200)}))
	testkit.Equal(t, "statuses", testkit.Must(w.bot.Statuses(ctx, w.head)), []githubapi.Status{newer, older})
	testkit.Equal(t, "description", newer.Description, "a b"+strings.Repeat("长", 136)+"…")
	_, err := w.bot.SetStatus(ctx, strings.Repeat("1", 40), older)
	testkit.Is(t, err, githubapi.ErrRefused)
}

func TestTerseAnswersReadTheSame(t *testing.T) {
	read := func(terse bool) []any {
		w, ctx := newWorld(t, githubsim.Options{Terse: terse}), t.Context()
		w.author.Label(1, sweepLabel)
		reader := testkit.Must(githubapi.NewReader(w.Server.Server.Config(githubtest.Bot)))
		return []any{testkit.Must(reader.Pull(ctx, 1)), testkit.Must(reader.Runs(ctx, githubapi.RunFilter{})), testkit.Must(reader.Events(ctx, 1)), testkit.Must(reader.DefaultBranch(ctx))}
	}
	testkit.Equal(t, "answers", read(true), read(false))
}
