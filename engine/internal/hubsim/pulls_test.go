package hubsim_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/hub"
	"github.com/klaud-policy/klaud-policy/engine/internal/hubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/hubsim/hubtest"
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
	w, ctx := newWorld(t, hubsim.Options{MaxPage: 2}), t.Context()
	equal(t, "first claim", must(w.bot.CreateBranch(ctx, "klaud/bump", w.head)), true)
	equal(t, "second claim", must(w.bot.CreateBranch(ctx, "klaud/bump", w.main)), false)
	spec := hub.NewPull{Title: "Title", Body: "Body", Head: "klaud/bump", Base: "main", Draft: true}
	pull := must(w.bot.CreatePull(ctx, spec))
	_, err := w.bot.CreatePull(ctx, spec)
	is(t, err, hub.ErrRefused)

	is(t, w.bot.AddLabels(ctx, 2, "a", "a#b"), nil)
	is(t, w.bot.RemoveLabel(ctx, 2, "a#b"), nil)
	is(t, w.bot.RemoveLabel(ctx, 2, "a#b"), nil)
	is(t, w.bot.SetBody(ctx, 2, "New"), nil)
	is(t, w.bot.MarkReady(ctx, pull.NodeID), nil)
	got := must(w.bot.Pulls(ctx, hub.PullFilter{Branch: "klaud/bump"}))
	pull.Labels, pull.Body, pull.Draft = []string{"a"}, "New", false
	equal(t, "listed", got, []hub.Pull{pull})
	equal(t, "files", must(w.bot.Files(ctx, 2)), []string{changelog})
	equal(t, "branches", must(w.bot.Branches(ctx, "klaud/")), []hub.Branch{{Name: "klaud/bump", SHA: w.head}})

	is(t, w.bot.MarkDraft(ctx, pull.NodeID), nil)
	is(t, w.bot.ClosePull(ctx, 2), nil)
	is(t, w.bot.MarkReady(ctx, pull.NodeID), hub.ErrRefused)
	is(t, w.bot.DeleteBranch(ctx, "klaud/bump"), nil)
	is(t, w.bot.DeleteBranch(ctx, "klaud/bump"), nil)
	equal(t, "tip", must(w.bot.BranchTip(ctx, "klaud/bump")), "")
	equal(t, "open", len(must(w.bot.Pulls(ctx, hub.PullFilter{}))), 1)
	var events []string
	for _, e := range must(w.bot.Events(ctx, 2)) {
		equal(t, "actor", e.Actor, hubtest.Bot)
		events = append(events, e.Kind+" "+e.Label)
	}
	equal(t, "events", events, []string{"labeled a", "labeled a#b", "unlabeled a#b", "ready_for_review ", "convert_to_draft ", "closed "})
}

func TestPushesByPathAreNoticed(t *testing.T) {
	w, ctx := newWorld(t, hubsim.Options{}), t.Context()
	clone := t.TempDir()
	git(t, clone, "clone", "--quiet", "--branch=topic", w.Dir(), ".")
	git(t, clone, "-c", "user.name=Stranger", "-c", "user.email=stranger@example.com", "commit", "--allow-empty", "--message=Second")
	git(t, clone, "push", "--quiet")
	git(t, w.Dir(), "pack-refs", "--all")
	second := git(t, clone, "rev-parse", "HEAD")

	equal(t, "head", must(w.bot.Pull(ctx, 1)).Head.SHA, second)
	equal(t, "pull ref", git(t, w.Dir(), "rev-parse", "refs/pull/1/head"), second)
	commits := must(w.bot.Commits(ctx, 1))
	equal(t, "authors", []string{commits[0].Author, commits[1].Author}, []string{hubtest.Contributor, ""})
	equal(t, "parents", commits[1].Parents, []string{w.head})
	equal(t, "events of a plain push", len(must(w.bot.Events(ctx, 1))), 0)

	git(t, clone, "push", "--quiet", "--force", "origin", "HEAD~:topic")
	equal(t, "event", must(w.bot.Events(ctx, 1))[0].Kind, "head_ref_force_pushed")
	git(t, clone, "push", "--quiet", "origin", ":topic")
	equal(t, "open without its branch", must(w.bot.Pull(ctx, 1)).Open, false)
}

func TestTheBaseSHAGoesStale(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	moved := w.maintainer.Push(hubsim.Commit{Branch: "main", Files: map[string]string{"docs/a b.md": "text"}})
	equal(t, "base", must(w.bot.Pull(t.Context(), 1)).Base.SHA, w.main)
	equal(t, "tip", must(w.bot.BranchTip(t.Context(), must(w.bot.DefaultBranch(t.Context())))), moved)
	equal(t, "file", must(w.ReadFile("main", "docs/a b.md")), "text")
}

func TestAForksBranchIsNotOurs(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	visitor := w.As(hubtest.Visitor).InFork()
	sha := visitor.Push(hubsim.Commit{Branch: "topic", Files: map[string]string{"README.md": "hi\n"}})
	pull := must(w.bot.Pull(t.Context(), visitor.Open(hub.NewPull{Title: "Docs", Head: "topic"})))
	equal(t, "head", pull.Head, hub.Tip{Repository: "visitor/InferenceX", Branch: "topic", SHA: sha})
	equal(t, "fork", pull.FromFork(), true)
	equal(t, "branches", w.State().Branches, map[string]string{"main": w.main, "topic": w.head})
}

func TestCommentsKeepTheirAuthorWhenEdited(t *testing.T) {
	w, ctx := newWorld(t, hubsim.Options{MaxPage: 1}), t.Context()
	first, second := must(w.bot.CreateComment(ctx, 1, "one")), must(w.bot.CreateComment(ctx, 1, "two"))
	w.author.Comment(1, "three")
	w.author.EditComment(first.ID, "forged")
	is(t, w.bot.DeleteComment(ctx, second.ID), nil)
	is(t, w.bot.DeleteComment(ctx, second.ID), nil)
	is(t, w.bot.EditComment(ctx, first.ID, strings.Repeat("长", hub.MaxCommentLength+1)), hub.ErrRefused)
	got := must(w.bot.Comments(ctx, 1))
	equal(t, "first", []any{got[0].Author, got[0].Body, got[0].Edited()}, []any{hubtest.Bot, "forged", true})
	equal(t, "last", []any{got[1].Author, got[1].Body, got[1].Edited()}, []any{hubtest.Contributor, "three", false})
}

func TestAccountsAndPermissions(t *testing.T) {
	w, ctx := newWorld(t, hubsim.Options{}), t.Context()
	for _, login := range []string{hubtest.Bot, hubsim.WorkflowAccount} {
		equal(t, "viewer", must(must(hub.NewReader(w.Config(login))).Viewer(ctx)), login)
	}
	for login, want := range map[string]bool{hubtest.Maintainer: true, hubtest.Contributor: true, hubtest.Visitor: false, "nobody": false, "": false} {
		equal(t, login+" can write", must(w.bot.Permission(ctx, login)).CanWrite(), want)
	}
	visitor := w.Client(hubtest.Visitor)
	is(t, visitor.ClosePull(ctx, 1), hub.ErrRefused)
	is(t, visitor.MarkReady(ctx, "PR_1"), hub.ErrRefused)
	_, err := w.Client("nobody").Pull(ctx, 1)
	is(t, err, hub.ErrUnobserved)
	pull := w.State().Pulls[0]
	equal(t, "open draft", pull.Open && pull.Draft, true)
}

func TestStatusesComeNewestFirst(t *testing.T) {
	w, ctx := newWorld(t, hubsim.Options{}), t.Context()
	older := must(w.bot.SetStatus(ctx, w.head, hub.Status{Context: "c", State: hub.StatePending}))
	newer := must(w.bot.SetStatus(ctx, w.head, hub.Status{Context: "c", State: hub.StateFailure, Description: "a\n🙂b" + strings.Repeat("长", 200)}))
	equal(t, "statuses", must(w.bot.Statuses(ctx, w.head)), []hub.Status{newer, older})
	equal(t, "description", newer.Description, "a b"+strings.Repeat("长", 136)+"…")
	_, err := w.bot.SetStatus(ctx, strings.Repeat("1", 40), older)
	is(t, err, hub.ErrRefused)
}

func TestTerseAnswersReadTheSame(t *testing.T) {
	read := func(terse bool) []any {
		w, ctx := newWorld(t, hubsim.Options{Terse: terse}), t.Context()
		w.author.Label(1, sweepLabel)
		reader := must(hub.NewReader(w.Server.Server.Config(hubtest.Bot)))
		return []any{must(reader.Pull(ctx, 1)), must(reader.Runs(ctx, hub.RunFilter{})), must(reader.Events(ctx, 1)), must(reader.DefaultBranch(ctx))}
	}
	equal(t, "answers", read(true), read(false))
}
