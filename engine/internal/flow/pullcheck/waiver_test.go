package pullcheck_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

const (
	waiveTitle = "/klaud waive text/bilingual-title translated at merge"
	ignored    = "warning waivers/ignored"
)

// openBadTitle opens a pull request that fails its title and starts no sweep.
func (w *world) openBadTitle() (head string) {
	head = w.pushLauncher()
	w.author.Open(githubapi.NewPull{Title: "English only", Body: goodBody, Head: "topic"})
	return head
}

func TestAWaiverHoldsForOneHead(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBadTitle()
	w.expect("failure")
	w.maintainer.Comment(1, "Fine by me.\r\n"+waiveTitle)
	waived := w.expect("success", "waived text/bilingual-title").findings(t)[0]
	testkit.Equal(t, "waiver", waived.Waiver, &report.Waiver{By: githubtest.Maintainer, Reason: "translated at merge"})
	testkit.Contains(t, w.run("--pr=1").stdout, "translated at merge")

	w.author.Describe(1, goodTitle, "")
	w.expect("success", "notice waivers/unused")
	w.author.Describe(1, "English only", "")
	w.pushLauncher()
	testkit.Contains(t, w.expect("failure", ignored).stdout, "no record that this commit")
}

func TestWaiversThatDoNotCount(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBadTitle()
	w.maintainer.Comment(1, waiveTitle) // before the head has a status
	w.expect("failure")
	for _, login := range []string{githubtest.Contributor, githubtest.Bot, githubtest.Visitor, githubsim.WorkflowAccount} {
		w.As(login).Comment(1, waiveTitle)
	}
	w.author.EditComment(w.maintainer.Comment(1, "Looking."), waiveTitle)
	w.maintainer.Comment(1, "/klaud waive text/bilingual-title")
	w.maintainer.Comment(1, "> "+waiveTitle+"\n\nNo.")
	output := w.expect("failure", ignored).stdout
	for _, why := range []string{"no record", "their own pull request", "Klaud-Cold is a bot", "[bot] is a bot", "lacks the access", "was edited", "lacks a rule or a reason"} {
		testkit.Contains(t, output, why)
	}
}

func TestAnOldCommitCannotCatchANewerWaiver(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	first := w.openBadTitle()
	w.expect("failure")
	prepared := w.author.Push(githubsim.Commit{Branch: "aside", Parent: first, Message: "Made before the waiver", Files: map[string]string{"other.py": ""}})
	w.Advance(time.Second)
	testkit.Must(w.Client(githubtest.Contributor).SetStatus(t.Context(), prepared, githubapi.Status{Context: "klaud-policy", State: "pending", Description: "#1 · Checking"}))
	w.maintainer.Comment(1, waiveTitle)
	w.git("-C", w.Dir(), "branch", "--force", "topic", prepared)
	w.expect("failure", ignored)

	// Nor can a head that was checked, replaced while the waiver was given, and brought back.
	w.pushLauncher()
	w.expect("failure")
	w.maintainer.Comment(1, waiveTitle)
	w.expect("success")
	w.git("-C", w.Dir(), "branch", "--force", "topic", prepared)
	w.expect("failure", ignored)
}

func TestStandingWaivers(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.author.Push(githubsim.Commit{Branch: "topic", Files: w.replaced("main", master, "v0.5.22", "v0.5.23")})
	w.author.Open(githubapi.NewPull{Title: goodTitle, Body: goodBody, Head: "topic"})
	w.expect("failure", "error changelog/missing-entry")

	for _, c := range []struct {
		rule, until, state string
		want               []string
	}{
		{"changelog/missing-entry", "2999-01-01", "success", []string{"waived changelog/missing-entry"}},
		{"changelog/missing-entry", "2001-01-01", "failure", []string{"error changelog/missing-entry", "warning waivers/expired"}},
		{"changelog/tail", "2999-01-01", "failure", []string{"error changelog/missing-entry", "notice waivers/unused"}},
		{"results/eval-drop", "2999-01-01", "failure", []string{"error changelog/missing-entry"}},
	} {
		base := w.maintainer.Push(githubsim.Commit{Branch: "main", Files: grant(c.rule, c.until)})
		w.expect(c.state, c.want...)
		calls := len(w.Calls())
		testkit.Equal(t, "offline findings", w.run("--base", base, "--head", w.head(), "--format=json").rules(t), c.want)
		testkit.Equal(t, "offline calls", len(w.Calls()), calls)
	}

	w.maintainer.Push(githubsim.Commit{Branch: "main", Files: grant("changelog/tail", "next-week")})
	w.expectError("until")
}

func TestAChangeCannotGrantItselfAWaiver(t *testing.T) {
	if testing.Short() {
		t.Skip("a proposed waiver has every lifecycle verified")
	}
	w := newWorld(t, githubsim.Options{})
	w.author.Push(githubsim.Commit{Branch: "topic", Files: w.replaced("main", master, "v0.5.22", "v0.5.23")})
	w.author.Push(githubsim.Commit{Branch: "topic", Files: grant("changelog/missing-entry", "2999-01-01")})
	w.author.Open(githubapi.NewPull{Title: goodTitle, Body: goodBody, Head: "topic"})
	w.expect("failure", "error changelog/missing-entry")
}

// grant is an overlay with one standing waiver.
func grant(rule, until string) map[string]string {
	return map[string]string{overlay: fmt.Sprintf(
		"waivers:\n  granted:\n    agreed: {rule: %s, config: dsr1-*, until: %s, by: maintainer, reason: agreed}\n", rule, until)}
}
