package pullcheck_test

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

func TestAGoodPullRequestPassesFromAShallowClone(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	head := w.openBump()
	w.maintainer.Push(githubsim.Commit{Branch: "main", Message: "Move on"})
	refs := w.git("show-ref", "--head")
	w.expect("success", "notice pull/no-sweep")
	testkit.Equal(t, "statuses", w.states(head), []string{"pending", "success"})
	testkit.Equal(t, "refs", w.git("show-ref", "--head"), refs)
	testkit.Equal(t, "working tree", w.git("status", "--porcelain"), "")
}

func TestWithoutStatusNothingIsWritten(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	w.author.Describe(1, "English only", "")
	testkit.Equal(t, "exit status", w.run("--pr=1", "GITHUB_TOKEN=").status, 1)
	for _, call := range w.Calls() {
		testkit.Equal(t, "method", call.Method, http.MethodGet)
	}
}

func TestADocsOnlyForkGetsAStatus(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	visitor := w.As(githubtest.Visitor).InFork()
	visitor.Push(githubsim.Commit{Branch: "main", Files: map[string]string{"notes.txt": "text\n"}})
	visitor.Open(githubapi.NewPull{Title: goodTitle, Body: goodBody, Head: "main"})
	testkit.Equal(t, "findings", w.expect("success").rules(t), nil)
}

func TestAConflictIsJudgedAgainstTheMergeBase(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	w.openBump()
	w.maintainer.Push(githubsim.Commit{Branch: "main", Files: map[string]string{changelog: w.read("main", changelog) + entry(key, "9")}})
	w.expect("success", "warning pull/conflict")
}

func TestThePolicyIsTheBaseBranchsTip(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	lenient := map[string]string{overlay: "rules: {text/bilingual-title: {severity: warning}}\n"}
	w.openBump()
	w.author.Describe(1, "English only", "")
	w.author.Push(githubsim.Commit{Branch: "topic", Files: lenient})
	w.settle()
	w.expect("failure", "error text/bilingual-title")
	w.maintainer.Push(githubsim.Commit{Branch: "main", Files: lenient})
	w.expect("success", "warning text/bilingual-title")
	w.maintainer.Push(githubsim.Commit{Branch: "main", Files: map[string]string{overlay: "rulse: {}\n"}})
	w.expectError(`"rulse"`)
}

func TestInActionsItAnnotatesAndSummarises(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	files := w.bumpFiles()
	files[master] += "  \"x\\n::error::forged ##[error]forged <img src=x> @maintainer\": 1\n"
	head := w.author.Push(githubsim.Commit{Branch: "--upload-pack=x", Files: files})
	w.author.Open(githubapi.NewPull{Title: "::error::forged", Body: goodBody, Head: "--upload-pack=x"})
	summary := w.file("earlier step\n")
	result := w.run("--status", "GITHUB_ACTIONS=true", "GITHUB_STEP_SUMMARY="+summary, "GITHUB_SERVER_URL=https://example.com", "GITHUB_RUN_ID=7",
		"GITHUB_EVENT_PATH="+w.file(`{"pull_request": {"number": 1, "title": "Stale / 过时的", "head": {"sha": "stale"}}}`))

	testkit.Equal(t, "exit status", result.status, 1)
	testkit.Contains(t, result.stdout, "::error file="+master+",line=16,")
	testkit.Contains(t, result.stdout, "title=text/bilingual-title::")
	testkit.Equal(t, "forged commands", regexp.MustCompile(`(?m)^\s*::error::|##\[`).FindAllString(result.stdout+result.stderr, -1), nil)
	written := string(testkit.Must(os.ReadFile(summary)))
	testkit.Contains(t, written, "earlier step\n### klaud-policy")
	testkit.Contains(t, written, "<summary>中文</summary>")
	status := w.State().Statuses[head][1]
	testkit.Equal(t, "status", []string{status.State, status.TargetURL}, []string{"failure", "https://example.com/SemiAnalysisAI/InferenceX/actions/runs/7"})
}

func TestATokenThatCannotWriteStillGetsTheReport(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	head := w.openBump()
	result := w.run("--pr=1", "--status", "--format=json", "GITHUB_TOKEN="+githubsim.Token(githubtest.Visitor))
	testkit.Equal(t, "exit status", result.status, 3)
	testkit.Contains(t, result.stdout, `"verdict": "pass"`)
	testkit.Contains(t, result.stderr, "Resource not accessible")
	testkit.Equal(t, "status", w.state(head), "none")
}

func TestAnUnreadablePullRequestGetsAnErrorOnTheEventsHead(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	head := w.openBump()
	w.expect("success")
	w.FailCall(1, githubsim.Refuse)
	summary := w.file("")
	w.expectError("could not observe", "GITHUB_STEP_SUMMARY="+summary,
		"GITHUB_EVENT_PATH="+w.file(fmt.Sprintf(`{"pull_request": {"number": 1, "head": {"sha": %q}}}`, head)))
	testkit.Contains(t, string(testkit.Must(os.ReadFile(summary))), "did not complete")
}

func TestEventsFindTheirPullRequest(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	visitor := w.As(githubtest.Visitor).InFork()
	head := visitor.Push(githubsim.Commit{Branch: "topic", Files: w.bumpFiles()})
	visitor.Open(githubapi.NewPull{Title: goodTitle, Body: goodBody, Head: "topic"})
	w.sweep(w.slower(0))
	run := `{"workflow_run": {"id": 1001, "event": "pull_request", "head_branch": "topic", "head_repository": {"full_name": "%s/InferenceX"}}}`
	dispatched := `{"workflow_run": {"id": 1001, "event": "workflow_dispatch", "display_title": "e2e Test - %s"}}`
	for event, statuses := range map[string]int{
		`{"issue": {"number": 1, "pull_request": {}}}`:         2,
		`{"issue": {"number": 1}}`:                             0,
		fmt.Sprintf(dispatched, "External PR #1 @ "+head[:12]): 2,
		fmt.Sprintf(dispatched, "a smoke run"):                 0,
		fmt.Sprintf(run, "visitor"):                            2,
		fmt.Sprintf(run, "SemiAnalysisAI"):                     0,
	} {
		before := len(w.states(head))
		testkit.Equal(t, "exit status for "+event, w.run("--status", "--event", w.file(event)).status, 0)
		testkit.Equal(t, "statuses for "+event, len(w.states(head))-before, statuses)
	}
}

func TestWrongUsage(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	for args, want := range map[string]string{
		"--status":                          "needs --pr N or --event FILE",
		"--pr=0":                            "number of a pull request",
		"--pr=1 --head=main":                "do not apply",
		"--pr=1 --status GITHUB_TOKEN=":     "needs a token",
		"--pr=1 GITHUB_REPOSITORY=":         "OWNER/NAME",
		"--status --event=" + w.file("[1]"): "not a webhook payload",
		"--status --event=" + w.file(`{"merge_group": {"head_sha": "--all"}}`): "lacks its head_sha",
		"--pr=2 --event=" + w.file(`{"pull_request": {"number": 1}}`):          "pull request 1, not 2",
	} {
		result := w.run(strings.Fields(args)...)
		testkit.Equal(t, "exit status of "+args, result.status, 2)
		testkit.Contains(t, result.stderr, want)
	}
	testkit.Equal(t, "calls", len(w.Calls()), 0)
}

func TestAMergeGroupIsJudgedPullRequestByPullRequest(t *testing.T) {
	w := newWorld(t, githubsim.Options{})
	main := w.State().Branches["main"]
	w.openBump()
	w.author.Push(githubsim.Commit{Branch: "second", Files: map[string]string{"notes.txt": "text\n"}})
	w.author.Open(githubapi.NewPull{Title: goodTitle, Body: goodBody, Head: "second"})
	group := func(subject string, files map[string]string) (string, exit) {
		first := w.maintainer.Push(githubsim.Commit{Branch: "queue", Parent: main, Message: subject, Files: w.bumpFiles()})
		head := w.maintainer.Push(githubsim.Commit{Branch: "queue", Message: "Notes (#2)", Files: files})
		return head, w.run("--status", "--format=json", "--event", w.file(fmt.Sprintf(
			`{"merge_group": {"head_sha": %q, "base_sha": %q, "base_ref": "refs/heads/main", "head_ref": "refs/heads/gh-readonly-queue/main/pr-2-%s"}}`, head, main, first)))
	}
	notes := map[string]string{"notes.txt": "text\n"}
	head, _ := group("Bump (#1)", notes)
	testkit.Equal(t, "a sound group", w.state(head), "success")

	head, result := group("Bump (#1)", map[string]string{changelog: w.read("main", changelog)})
	testkit.Equal(t, "a group that loses an entry", w.state(head), "failure")
	testkit.Contains(t, result.stdout, "changelog/history")

	w.author.Describe(1, "English only", "")
	head, _ = group("Merge pull request #1 from topic", notes)
	testkit.Equal(t, "a bad title below the last", w.state(head), "failure")
	head, _ = group("Rebased, so nameless", notes)
	testkit.Equal(t, "a rebased group", w.state(head), "success")

	w.expect("failure")
	w.maintainer.Comment(1, "/klaud waive text/bilingual-title agreed")
	head, _ = group("Bump (#1)", notes)
	testkit.Equal(t, "the same, waived", w.state(head), "success")
}
