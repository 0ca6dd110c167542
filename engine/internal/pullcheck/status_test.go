package pullcheck_test

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/hub"
	"github.com/klaud-policy/klaud-policy/engine/internal/hubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/hubsim/hubtest"
)

func TestAGoodPullRequestPassesFromAShallowClone(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	head := w.openBump()
	w.maintainer.Push(hubsim.Commit{Branch: "main", Message: "Move on"})
	refs := w.git("show-ref", "--head")
	w.expect("success", "notice pull/no-sweep")
	equal(t, "statuses", w.states(head), []string{"pending", "success"})
	equal(t, "refs", w.git("show-ref", "--head"), refs)
	equal(t, "working tree", w.git("status", "--porcelain"), "")
}

func TestWithoutStatusNothingIsWritten(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	w.openBump()
	w.author.Describe(1, "English only", "")
	equal(t, "exit status", w.run("--pr=1", "GITHUB_TOKEN=").status, 1)
	for _, call := range w.Calls() {
		equal(t, "method", call.Method, http.MethodGet)
	}
}

func TestADocsOnlyForkGetsAStatus(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	visitor := w.As(hubtest.Visitor).InFork()
	visitor.Push(hubsim.Commit{Branch: "main", Files: map[string]string{"notes.txt": "text\n"}})
	visitor.Open(hub.NewPull{Title: goodTitle, Body: goodBody, Head: "main"})
	equal(t, "findings", w.expect("success").rules(t), nil)
}

func TestAConflictIsJudgedAgainstTheMergeBase(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	w.openBump()
	w.maintainer.Push(hubsim.Commit{Branch: "main", Files: map[string]string{changelog: w.read("main", changelog) + entry(key, "9")}})
	w.expect("success", "warning pull/conflict")
}

func TestThePolicyIsTheBaseBranchsTip(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	lenient := map[string]string{overlay: "rules: {text/bilingual-title: {severity: warning}}\n"}
	w.openBump()
	w.author.Describe(1, "English only", "")
	w.author.Push(hubsim.Commit{Branch: "topic", Files: lenient})
	w.settle()
	w.expect("failure", "error text/bilingual-title")
	w.maintainer.Push(hubsim.Commit{Branch: "main", Files: lenient})
	w.expect("success", "warning text/bilingual-title")
	w.maintainer.Push(hubsim.Commit{Branch: "main", Files: map[string]string{overlay: "rulse: {}\n"}})
	w.expectError(`"rulse"`)
}

func TestInActionsItAnnotatesAndSummarises(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	files := w.bumpFiles()
	files[master] += "  \"x\\n::error::forged ##[error]forged <img src=x> @maintainer\": 1\n"
	head := w.author.Push(hubsim.Commit{Branch: "--upload-pack=x", Files: files})
	w.author.Open(hub.NewPull{Title: "::error::forged", Body: goodBody, Head: "--upload-pack=x"})
	summary := w.file("earlier step\n")
	result := w.run("--status", "GITHUB_ACTIONS=true", "GITHUB_STEP_SUMMARY="+summary, "GITHUB_SERVER_URL=https://example.com", "GITHUB_RUN_ID=7",
		"GITHUB_EVENT_PATH="+w.file(`{"pull_request": {"number": 1, "title": "Stale / 过时的", "head": {"sha": "stale"}}}`))

	equal(t, "exit status", result.status, 1)
	contains(t, result.stdout, "::error file="+master+",line=16,")
	contains(t, result.stdout, "title=text/bilingual-title::")
	equal(t, "forged commands", regexp.MustCompile(`(?m)^\s*::error::|##\[`).FindAllString(result.stdout+result.stderr, -1), nil)
	written := string(must(os.ReadFile(summary)))
	contains(t, written, "earlier step\n### klaud-policy")
	contains(t, written, "<summary>中文</summary>")
	status := w.State().Statuses[head][1]
	equal(t, "status", []string{status.State, status.TargetURL}, []string{"failure", "https://example.com/SemiAnalysisAI/InferenceX/actions/runs/7"})
}

func TestATokenThatCannotWriteStillGetsTheReport(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	head := w.openBump()
	result := w.run("--pr=1", "--status", "--format=json", "GITHUB_TOKEN="+hubsim.Token(hubtest.Visitor))
	equal(t, "exit status", result.status, 3)
	contains(t, result.stdout, `"verdict": "pass"`)
	contains(t, result.stderr, "Resource not accessible")
	equal(t, "status", w.state(head), "none")
}

func TestAnUnreadablePullRequestGetsAnErrorOnTheEventsHead(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	head := w.openBump()
	w.expect("success")
	w.FailCall(1, hubsim.Refuse)
	summary := w.file("")
	w.expectError("could not observe", "GITHUB_STEP_SUMMARY="+summary,
		"GITHUB_EVENT_PATH="+w.file(fmt.Sprintf(`{"pull_request": {"number": 1, "head": {"sha": %q}}}`, head)))
	contains(t, string(must(os.ReadFile(summary))), "did not complete")
}

func TestEventsFindTheirPullRequest(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	visitor := w.As(hubtest.Visitor).InFork()
	head := visitor.Push(hubsim.Commit{Branch: "topic", Files: w.bumpFiles()})
	visitor.Open(hub.NewPull{Title: goodTitle, Body: goodBody, Head: "topic"})
	run := fmt.Sprintf(`{"workflow_run": {"id": %d, "event": "pull_request", "head_branch": "topic", "head_repository": {"full_name": "%%s/InferenceX"}}}`, w.sweep(w.slower(0)))
	for event, statuses := range map[string]int{
		`{"issue": {"number": 1, "pull_request": {}}}`: 2,
		`{"issue": {"number": 1}}`:                     0,
		fmt.Sprintf(run, "visitor"):                    2,
		fmt.Sprintf(run, "SemiAnalysisAI"):             0,
	} {
		before := len(w.states(head))
		equal(t, "exit status for "+event, w.run("--status", "--event", w.file(event)).status, 0)
		equal(t, "statuses for "+event, len(w.states(head))-before, statuses)
	}
}

func TestWrongUsage(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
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
		equal(t, "exit status of "+args, result.status, 2)
		contains(t, result.stderr, want)
	}
	equal(t, "calls", len(w.Calls()), 0)
}

func TestAMergeGroupIsJudgedPullRequestByPullRequest(t *testing.T) {
	w := newWorld(t, hubsim.Options{})
	main := w.State().Branches["main"]
	w.openBump()
	w.author.Push(hubsim.Commit{Branch: "second", Files: map[string]string{"notes.txt": "text\n"}})
	w.author.Open(hub.NewPull{Title: goodTitle, Body: goodBody, Head: "second"})
	group := func(subject string, files map[string]string) (string, exit) {
		first := w.maintainer.Push(hubsim.Commit{Branch: "queue", Parent: main, Message: subject, Files: w.bumpFiles()})
		head := w.maintainer.Push(hubsim.Commit{Branch: "queue", Message: "Notes (#2)", Files: files})
		return head, w.run("--status", "--format=json", "--event", w.file(fmt.Sprintf(
			`{"merge_group": {"head_sha": %q, "base_sha": %q, "base_ref": "refs/heads/main", "head_ref": "refs/heads/gh-readonly-queue/main/pr-2-%s"}}`, head, main, first)))
	}
	notes := map[string]string{"notes.txt": "text\n"}
	head, _ := group("Bump (#1)", notes)
	equal(t, "a sound group", w.state(head), "success")

	head, result := group("Bump (#1)", map[string]string{changelog: w.read("main", changelog)})
	equal(t, "a group that loses an entry", w.state(head), "failure")
	contains(t, result.stdout, "changelog/history")

	w.author.Describe(1, "English only", "")
	head, _ = group("Merge pull request #1 from topic", notes)
	equal(t, "a bad title below the last", w.state(head), "failure")
	head, _ = group("Rebased, so nameless", notes)
	equal(t, "a rebased group", w.state(head), "success")

	w.expect("failure")
	w.maintainer.Comment(1, "/klaud waive text/bilingual-title agreed")
	head, _ = group("Bump (#1)", notes)
	equal(t, "the same, waived", w.state(head), "success")
}
