package setup

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/replay"
)

// History says what the check would have done to the newest merges.
type History struct {
	// Merges counts those that were judged, and Blocked those that each rule fails.
	Merges      int            `json:"merges"`
	Blocked     map[string]int `json:"blocked"`
	Unevaluated int            `json:"unevaluated"`
	// Shallow is set if the clone's depth kept the replay short.
	Shallow bool `json:"shallow"`
	// failures holds the rules that fail each blocked merge.
	failures [][]string
}

// replayHistory judges the merges that lead to the working tree. repo may be nil.
func replayHistory(ctx context.Context, repo *gitrepo.Repo, p *policy.Policy, progress io.Writer) (History, error) {
	history := History{Blocked: map[string]int{}}
	tip := mergedTip(ctx, repo)
	if tip == "" {
		return history, nil
	}
	var last int
	if err := p.Setting("setup.history.merges", &last); err != nil {
		return history, err
	}
	commits, err := replay.Commits(ctx, repo, tip, last)
	if err != nil {
		return history, err
	}
	shallow, _ := repo.Git(ctx, "rev-parse", "--is-shallow-repository") // Without an answer, only a hint is lost.
	history.Shallow = shallow == "true" && len(commits) < last
	if p, err = errorsOnly(p); err != nil {
		return history, err
	}
	result, err := replay.History(ctx, repo, commits, replay.Options{Policy: p, Progress: progress})
	history.Merges, history.Unevaluated = len(result.Cases)-result.Unevaluated, result.Unevaluated
	for _, count := range result.Rules {
		history.Blocked[count.Rule] = count.After
	}
	for _, c := range result.Cases {
		if c.After != nil && len(c.After.Rules) > 0 {
			history.failures = append(history.failures, c.After.Rules)
		}
	}
	return history, err
}

// errorsOnly switches off the check rules that cannot block a merge, and that take most of a replay's time.
func errorsOnly(p *policy.Policy) (*policy.Policy, error) {
	off := []byte("rules:\n")
	for _, id := range p.RuleIDs() {
		if !strings.HasPrefix(id, "lifecycle/") && p.Severity(id) != report.Error {
			off = fmt.Appendf(off, "  %s: {severity: %q}\n", id, report.Off)
		}
	}
	return policy.LoadFiles(append(slices.Clone(p.OverlayFiles()), policy.File{Path: "init/" + settingsFile, Name: "init", Data: off, Overlay: true}))
}

// mergedTip returns the newest commit of HEAD that the default branch has too, or "" if there is no commit.
func mergedTip(ctx context.Context, repo *gitrepo.Repo) string {
	if repo == nil {
		return ""
	}
	head, err := repo.Resolve("HEAD")
	if err != nil {
		return ""
	}
	if branch, err := repo.DefaultBranch(); err == nil {
		if merged, err := repo.MergeBase(ctx, branch, head); err == nil {
			return merged
		}
	}
	return head
}

// blockedWithout counts the merges that would be blocked if some rules only warned.
func (h History) blockedWithout(warnings []Warning) (count int) {
	blocks := func(rule string) bool {
		return !slices.ContainsFunc(warnings, func(w Warning) bool { return w.Rule == rule })
	}
	for _, rules := range h.failures {
		if slices.ContainsFunc(rules, blocks) {
			count++
		}
	}
	return count
}

// defaultBranch names the default branch as well as the clone can. repo may be nil.
func defaultBranch(ctx context.Context, repo *gitrepo.Repo) string {
	if repo == nil {
		return "main"
	}
	if target, err := repo.Git(ctx, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD"); err == nil {
		return strings.TrimPrefix(target, "refs/remotes/origin/")
	}
	if name, err := repo.DefaultBranch(); err == nil && name != "origin/HEAD" {
		return strings.TrimPrefix(name, "origin/")
	}
	if current, err := repo.Git(ctx, "symbolic-ref", "--quiet", "HEAD"); err == nil {
		return strings.TrimPrefix(current, "refs/heads/")
	}
	return "main"
}
