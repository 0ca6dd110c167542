package site

import (
	"context"
	"fmt"
	"regexp"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

const actionTrailer = "Klaud-Policy-Action: "

var actionLine = regexp.MustCompile("(?m)^" + actionTrailer + "(start|repair|changelog|sync)$")

// Message returns a commit message whose trailer names the action that made it.
func Message(subject, action string) string { return subject + "\n\n" + actionTrailer + action + "\n" }

// ActionIn returns the action that a commit message's trailer names, or "".
func ActionIn(message string) string {
	if match := actionLine.FindStringSubmatch(message); match != nil {
		return match[1]
	}
	return ""
}

// Check returns what check finds in head, as a draft of the pull request and before waivers.
func (s *Site) Check(ctx context.Context, base, head string, pull githubapi.Pull) ([]report.Finding, error) {
	draft := &change.Pull{
		Number: pull.Number, Repository: s.Hub.FullName(), Title: pull.Title, Body: pull.Body, Author: pull.Author, Labels: pull.Labels, Draft: true,
	}
	return family.Cached(s.Index, func() ([]report.Finding, error) {
		outcome, err := check.Run(ctx, change.Commits{Repo: s.Repo, Base: base, Head: head, Pull: draft}, s.Policy)
		return outcome.Findings, err
	}, append([]string{"check", base, head, pull.URL, pull.Title, pull.Body}, pull.Labels...)...)
}

// FirstError returns the first finding that fails the check as an error, or nil.
func FirstError(findings []report.Finding) error {
	for _, finding := range findings {
		if finding.Severity == report.Error {
			return fmt.Errorf("it fails check: %s [%s]", finding.Message, finding.Rule)
		}
	}
	return nil
}
