package pullcheck_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

const (
	reminderMarker = "<!-- recipe-reminder -->"
	linksMarker    = "<!-- inferencex-unofficial-run-visualizer -->"
	ownMarker      = "<!-- klaud-policy:notice:own"
	echoTitle      = `effects contains {"comment": "own", "body": sprintf("Title: %s", [input.pull.title])}` + "\n"
)

func TestReminderIsPostedOnceByEitherSide(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.requireSignOff()
	w.openBump()
	dry := testkit.Must(w.notifyAs(githubtest.Visitor, false))
	testkit.Equal(t, "writes of a dry run", w.writes(), 0)
	w.notify("comment reminder")
	w.expectOne(reminderMarker, dry.Effects[0].Body, sweepLabel, "/blob/main/"+checklistFile, "中文", "no As a PR reviewer")

	w.maintainer.EditComment(w.State().Pulls[0].Comments[0].ID, reminderMarker+"\nUpstream's own words.")
	w.notify()
	testkit.Equal(t, "effects under another token", len(testkit.Must(w.notifyAs(githubtest.Maintainer, true)).Effects), 0)
}

func TestRunLinksOnlyMoveForward(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	w.notify("comment reminder")
	first := w.sweep(githubsim.Outcome{Jobs: []githubsim.Job{{Name: "agentic / c4", Conclusion: "failure"}}})
	w.notify("comment run-links")
	w.expectOne(linksMarker, fmt.Sprintf("%s\nView unofficial run (performance): https://inferencex.semianalysis.com/inference?unofficialRun=%d\n\nView", linksMarker, first), "no vgx")

	second := w.sweep(githubsim.Outcome{Jobs: []githubsim.Job{{Name: "video / c4"}}})
	w.notify("edit run-links")
	w.expectOne(linksMarker, fmt.Sprint("vgx?unofficialRun=", second), fmt.Sprint("no ", first))

	w.maintainer.EditComment(w.State().Pulls[0].Comments[1].ID, linksMarker+"\nunofficialRun=99999")
	w.sweep(githubsim.Outcome{Jobs: []githubsim.Job{{Name: "agentic / c4"}}})
	w.notify()
}

func TestRunLinksTakeOverTheNewestOldComment(t *testing.T) {
	const old = "see unofficial run visualizer at https://example.com/inference?unofficialRun="
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	w.As(githubsim.WorkflowAccount).Comment(1, old+"1")
	w.As(githubsim.WorkflowAccount).Comment(1, old+"2")
	w.maintainer.Comment(1, old+"3")
	w.sweep(githubsim.Outcome{Jobs: []githubsim.Job{{Name: "agentic / c4"}}})
	w.notify("comment reminder", "edit run-links")
	testkit.Equal(t, "old comments", w.said(old), []string{old + "1", old + "3"})
	w.expectOne(linksMarker)
}

func TestAnotherAccountKnowsItsOwnComment(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	testkit.Must(w.notifyAs(githubsim.WorkflowAccount, false))
	for _, call := range w.Calls() {
		testkit.Equal(t, "the method of a dry run's call to "+call.Path, call.Method, "GET")
	}
	testkit.Must(w.notifyAs(githubtest.Maintainer, true))
	testkit.Must(w.notifyAs(githubtest.Maintainer, true))
	testkit.Equal(t, "writes", w.writes(), 1)
}

func TestVerdictFollowsTheSignOff(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.requireSignOff()
	head := w.openBump()
	const verdict = "Mechanical checks"
	w.As(githubtest.Visitor).Comment(1, signedForm)
	id := w.maintainer.Comment(1, strings.Replace(signedForm, "[x] Made", "[ ] Made", 1))
	key := fmt.Sprint("sign-off.issuecomment-", id)
	w.notify("comment reminder", "comment "+key)
	w.expectOne(verdict, "REJECTED", head, "(code owners): PASS", "(sweep and evals): FAIL", "(reuse command): WARN", "Item 2 is not ticked", "left to a person")

	w.maintainer.EditComment(id, signedForm)
	run := w.sweep(githubsim.Outcome{Jobs: []githubsim.Job{{Name: "agentic / c4"}, {Name: "agentic eval / c4 | eval-only"}}})
	w.maintainer.Comment(1, fmt.Sprint("/use ", run))
	w.notify("comment run-links", "edit "+key)
	w.expectOne(verdict, "sign-off: PASS", fmt.Sprint("run ", run, " passed"), "no FAIL", "no WARN")

	w.maintainer.EditComment(id, "Never mind.")
	w.notify("edit " + key)
	w.expectOne(key, "withdrawn", "no PASS")
}

func TestOnlyOurOwnCommentIsEdited(t *testing.T) {
	w := newWorld(t, githubsim.Options{MaxPage: 2})
	w.onlyNotice(echoTitle)
	w.openBump()
	pasted := testkit.Must(w.notifyAs(githubtest.Visitor, false)).Effects[0].Body + "\npasted"
	for range 5 {
		w.maintainer.Comment(1, pasted)
	}
	w.notify("comment own")
	w.author.Describe(1, "Another title", "")
	w.notify("edit own")
	testkit.Equal(t, "pasted comments", len(w.said(pasted)), 5)
	w.expectOne("Another title", ownMarker)
}

func TestLabelsAndReviewsConverge(t *testing.T) {
	w := newWorld(t, githubsim.Options{Accounts: map[string]conversation.Permission{"maintainer": "admin", "contributor": "write", "early": "write"}})
	w.onlyNotice(`effects contains {"label": "Seen"}
effects contains {"label": "new"}
effects contains {"unlabel": "a#b"}
effects contains {"review": login} if some login in ["@maintainer", "early", "contributor", "example/core"]
`)
	w.openBump()
	w.author.Label(1, "seen")
	w.author.Label(1, "a#b")
	w.As("early").Review(1, "COMMENTED", "")
	w.notify("label new", "review example/core", "review maintainer", "unlabel a#b")
	w.maintainer.Review(1, "APPROVED", "")
	w.notify()
}

func TestRefusedEffectsLeaveTheOthers(t *testing.T) {
	for name, c := range map[string]struct{ rules, want string }{
		"a sweep label":   {`effects contains {"label": " Full-Sweep-Enabled"}`, "starts or stops a sweep"},
		"the abort label": {`effects contains {"unlabel": "klaud-abort"}`, "starts or stops a sweep"},
		"a contradiction": {`effects contains {kind: "x"} if some kind in ["label", "unlabel"]`, "wants something else"},
		"two kinds":       {`effects contains {"label": "x", "review": "y"}`, "exactly one"},
		"no text":         {`effects contains {"comment": "x"}`, "either"},
		"too many":        {`effects contains {"label": sprintf("l%d", [n])} if some n in numbers.range(1, 20)`, "asks for 20 effects"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, githubsim.Options{})
			w.onMain(map[string]string{".klaud-policy/own.rego": "package klaud.notices.own\n" + c.rules})
			w.openBump()
			if err := w.notify("comment reminder").Err(); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("the error is %v, want %q", err, c.want)
			}
		})
	}
}

func TestANoticeThatFailsLeavesTheOthers(t *testing.T) {
	const own, builtinFails = "package klaud.notices.own\n", `effects contains {"label": "x"} if to_number(input.pull.title)`
	for name, c := range map[string]struct{ source, want string }{
		"a builtin fails": {own + builtinFails, "own.rego:2"},
		"two values":      {own + "effects contains {\"label\": name}\nname := v if some v in [\"a\", \"b\"]", "own.rego:3"},
		"it reads files":  {"# METADATA\n# custom:\n#   reads: [README.md]\n" + own + builtinFails + " > count(input.contents)", "own.rego:5"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, githubsim.Options{})
			w.onMain(map[string]string{
				".klaud-policy/own.rego":   c.source,
				".klaud-policy/sound.rego": "package klaud.notices.sound\n" + `effects contains {"label": "sound"}`,
			})
			w.openBump()
			err := w.notify("comment reminder", "label sound").Err()
			if err == nil || strings.Count(err.Error(), "notices/own: ") != 1 || !strings.Contains(err.Error(), c.want) {
				t.Errorf("the error is %v, want notices/own once, at %s", err, c.want)
			}
			w.onMain(map[string]string{overlay: "rules:\n  notices/own: {severity: \"off\"}\n"})
			if err := w.notify().Err(); err != nil {
				t.Errorf("a notice that is off fails: %v", err)
			}
		})
	}
}

func TestOverlappingRunsLeaveOneComment(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.onlyNotice(echoTitle)
	w.openBump()
	raced := false
	w.Intercept(func(call githubsim.Call) githubsim.Fault {
		if call.Method == "POST" && strings.HasSuffix(call.Path, "/comments") && !raced {
			raced = true
			w.author.Describe(1, "A newer title", "")
			testkit.Must(w.notifyAs(githubsim.WorkflowAccount, true))
		}
		return githubsim.NoFault
	})
	w.notify("comment own")
	w.expectOne(ownMarker, "A newer title")
}

func TestAWriteThatLosesItsAnswerIsNotRepeated(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.onlyNotice(echoTitle + `effects contains {"label": "new"}`)
	w.openBump()
	w.Intercept(func(call githubsim.Call) githubsim.Fault {
		if call.Method == "POST" && strings.HasSuffix(call.Path, "/comments") {
			return githubsim.DropAfter
		}
		return githubsim.NoFault
	})
	if _, err := w.notifyAs(githubsim.WorkflowAccount, true); err == nil {
		t.Error("a write of unknown outcome gave no error")
	}
	w.notify("label new")
	w.expectOne(ownMarker)
}

func TestANoticeThatAnswersItselfStops(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.onlyNotice(`effects contains {"comment": "own", "body": crypto.md5(concat("", [post.body | some post in input.conversation.comments]))}`)
	w.openBump()
	if _, err := w.notifyAs(githubsim.WorkflowAccount, true); err == nil || w.writes() > 4 {
		t.Errorf("%d writes, and the error %v", w.writes(), err)
	}
}

func TestANoticeReadsFilesOfBothBranches(t *testing.T) {
	w := newWorld(t, githubsim.Options{Teams: map[string][]string{"example/core": {"ann"}}})
	w.onMain(map[string]string{overlay: noBuiltinNotices, "NOTE.md": "base", ".klaud-policy/own.rego": `# METADATA
# custom:
#   reads: [NOTE.md]
package klaud.notices.own

import input.conversation

effects contains {"comment": "own", "body": concat(" ", [
	input.contents["NOTE.md"].text, conversation.base_files["NOTE.md"], conversation.teams["@example/core"][0], conversation.permissions.visitor,
])}
`})
	w.openBump()
	w.author.Push(githubsim.Commit{Branch: "topic", Files: map[string]string{"NOTE.md": "head"}})
	w.As(githubtest.Visitor).CommentOnLine(1, master, "Why?")
	testkit.Must(w.notifyAs(githubtest.Maintainer, true))
	w.expectOne(ownMarker, "head base ann read")
}
