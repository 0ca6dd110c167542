package engine

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/klaud-policy/klaud-policy/engine/internal/act"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/pullcheck"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/pullstate"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/webhook"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// maxSummaryPoints keeps tables from pushing a step summary over 1 MiB, which GitHub drops whole.
const maxSummaryPoints = 1000

// checkLive checks a pull request or merge group as GitHub has it now.
func (o CheckOptions) checkLive(ctx context.Context) (Report, error) {
	var verdict *pullcheck.Verdict
	subject, err := o.subject()
	if err == nil {
		verdict, err = o.judgeLive(ctx, subject)
	}
	var r Report
	switch {
	case errors.Is(err, pullstate.ErrNoPull):
		// A sweep can end after its pull request has closed.
		_, err = fmt.Fprintf(o.progress(), "nothing to check: %v\n", err)
		return r, err
	case verdict != nil:
		r = newReport(verdict.Findings, verdict.Policy)
		r.Compared, r.Sweep, r.results = verdict.Commits, verdict.Sweep, verdict.Compared
	}
	if file := os.Getenv("GITHUB_STEP_SUMMARY"); o.Status && file != "" {
		if err := appendSummary(file, r, err); err != nil {
			fmt.Fprintf(o.progress(), "the step summary was not written: %v\n", err)
		}
	}
	return r, err
}

func (o CheckOptions) subject() (pullstate.Subject, error) {
	event := o.Event
	if o.Pull == 0 {
		event = cmp.Or(event, os.Getenv("GITHUB_EVENT_PATH"))
	}
	switch {
	case o.Base != "" || o.Head != "":
		return pullstate.Subject{}, usagef("--pr and --status judge the commits that GitHub has, so --base and --head do not apply")
	case o.Pull < 0:
		return pullstate.Subject{}, usagef("--pr takes the number of a pull request")
	case o.Pull == 0 && event == "":
		return pullstate.Subject{}, usagef("--status needs --pr N or --event FILE")
	case event == "":
		return o.pullWithKnownHead(), nil
	}
	subject, err := readSubject(event)
	switch {
	case err != nil && !errors.Is(err, pullstate.ErrNoPull):
		return subject, usageError{err}
	case o.Pull != 0 && subject.Pull != 0 && subject.Pull != o.Pull:
		return subject, usagef("%s is about pull request %d, not %d", event, subject.Pull, o.Pull)
	case o.Pull != 0 && subject.Pull == 0:
		return pullstate.Subject{Pull: o.Pull, Run: subject.Run}, nil
	}
	return subject, err
}

// pullWithKnownHead takes the head from the workflow's own event if that is about the same pull
// request, so that an error has a commit to go on even when the pull request cannot be read.
func (o CheckOptions) pullWithKnownHead() pullstate.Subject {
	subject, err := readSubject(os.Getenv("GITHUB_EVENT_PATH"))
	if err != nil || subject.Pull != o.Pull || subject.Group != nil {
		return pullstate.Subject{Pull: o.Pull}
	}
	return subject
}

func readSubject(file string) (pullstate.Subject, error) {
	event, err := webhook.ReadFile(file)
	if err != nil {
		return pullstate.Subject{}, err
	}
	return pullstate.SubjectOf(event)
}

func (o CheckOptions) judgeLive(ctx context.Context, subject pullstate.Subject) (*pullcheck.Verdict, error) {
	c, config, err := o.GitHub.connect(ctx, o.dir())
	if err != nil {
		return nil, err
	}
	defer c.Repo.Close()
	checker := pullcheck.Checker{Connection: c, Dashboard: dashboard.Config{}.WithEnv(os.Getenv), PolicyFor: o.policyFor, JudgeChange: o.judgeChange}
	if !o.Status {
		return checker.Check(ctx, subject)
	}
	writer, err := githubapi.NewWriter(config)
	if err != nil {
		return nil, usagef("--status: %w", err)
	}
	return pullcheck.Reporter{Checker: checker, Status: &act.Status{API: writer, Link: runLink(), Lang: i18n.Lang(o.Lang)}}.Report(ctx, subject)
}

// runLink is the address of the workflow run that we are part of, if any.
func runLink() string {
	server, repository, run := os.Getenv("GITHUB_SERVER_URL"), os.Getenv("GITHUB_REPOSITORY"), os.Getenv("GITHUB_RUN_ID")
	if server == "" || repository == "" || run == "" {
		return ""
	}
	return server + "/" + repository + "/actions/runs/" + run
}

// appendSummary adds the report, and why it is missing or did not become a status, to a step summary.
func appendSummary(name string, r Report, failure error) error {
	var summary bytes.Buffer
	if failure != nil {
		heading := policy.Builtin().Text("pull.summary.error", nil)
		fmt.Fprintf(&summary, "### klaud-policy: %s / %s\n\n%s\n\n", heading.En, heading.Zh, inert.Block(failure.Error()))
	}
	if len(r.results.Points) > maxSummaryPoints {
		r.results = results.Comparison{}
	}
	if r.Verdict != "" {
		if err := r.Write(&summary, Output{Format: "markdown"}); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(name, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = summary.WriteTo(file)
	return errors.Join(err, file.Close())
}
