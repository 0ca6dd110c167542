package replay

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// The subjects that GitHub gives a squash and a merge commit.
var (
	squashSubject = regexp.MustCompile(`^(.*?)\s*\(#(\d{1,9})\)$`)
	mergeSubject  = regexp.MustCompile(`^Merge pull request #(\d{1,9}) from (?:[^/\s]+/(dependabot)/)?`)
)

// Commits lists the newest commits of a range such as "main" or "v1..main" along first parents, so
// one for each merge. A commit without a parent changes nothing that can be judged. last is 0 for all.
func Commits(ctx context.Context, repo *gitrepo.Repo, revisions string, last int) ([]string, error) {
	args := []string{"rev-list", "--first-parent", "--min-parents=1"}
	if last > 0 {
		args = append(args, "--max-count="+strconv.Itoa(last))
	}
	out, err := repo.Git(ctx, append(args, "--end-of-options", revisions, "--")...)
	return strings.Fields(out), err
}

// History checks each commit against its first parent.
func History(ctx context.Context, repo *gitrepo.Repo, commits []string, options Options) (Result, error) {
	var unjudged []string
	if err := options.Policy.Setting("replay.unjudged", &unjudged); err != nil {
		return Result{}, err
	}
	now := time.Now()
	r, err := each(ctx, commits, options.Progress, func(c *Case) error {
		commit, err := repo.ReadCommit(c.ID)
		if err != nil {
			return err
		}
		c.Title = commit.Subject()
		if len(commit.Parents) == 0 {
			return fmt.Errorf("%s has no parent", c.ID)
		}
		merged := change.Commits{Repo: repo, Base: commit.Parents[0], Head: commit.ID, Pull: pullOf(commit)}
		if c.After, err = judge(ctx, merged, options.Policy, unjudged, now); err != nil || options.Against == nil {
			return err
		}
		c.Before, err = judge(ctx, merged, options.Against, unjudged, now)
		return err
	})
	r.history, r.Unjudged = true, unjudged
	for _, c := range r.Cases {
		if c.After != nil && c.After.Result == string(report.Fail) {
			r.Blocked++
		}
	}
	return r, err
}

// pullOf recovers a pull request's number, title and author. It is nil for a commit that was pushed directly.
func pullOf(commit gitrepo.Commit) *change.Pull {
	author, _, _ := strings.Cut(commit.Author, " <")
	if parts := mergeSubject.FindStringSubmatch(commit.Subject()); parts != nil {
		number, _ := strconv.Atoi(parts[1])
		_, body, _ := strings.Cut(commit.Message, "\n")
		title, _, _ := strings.Cut(strings.TrimSpace(body), "\n")
		// The commit's author is whoever merged. Only dependabot can be told, by its branch.
		return &change.Pull{Number: number, Title: title, Author: parts[2]}
	}
	if parts := squashSubject.FindStringSubmatch(commit.Subject()); parts != nil {
		number, _ := strconv.Atoi(parts[2])
		return &change.Pull{Number: number, Title: parts[1], Author: author}
	}
	return nil
}

func judge(ctx context.Context, merged change.Commits, p *policy.Policy, unjudged []string, now time.Time) (*Answer, error) {
	outcome, err := check.Run(ctx, merged, p)
	if err != nil {
		return nil, err
	}
	findings, err := decide.Waive(ctx, p, waiver.Offline(now), outcome.Findings)
	answer := &Answer{Result: string(report.Pass), Rules: []string{}}
	for _, finding := range findings {
		skipped := slices.ContainsFunc(unjudged, func(pattern string) bool {
			matched, _ := path.Match(pattern, finding.Rule)
			return matched
		})
		if finding.Severity == report.Error && !skipped {
			answer.Result, answer.Rules = string(report.Fail), append(answer.Rules, finding.Rule)
		}
	}
	slices.Sort(answer.Rules)
	answer.Rules = slices.Compact(answer.Rules)
	return answer, err
}
