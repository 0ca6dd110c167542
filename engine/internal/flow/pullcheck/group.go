package pullcheck

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
)

// member is the part of a merge group that one pull request brings.
type member struct {
	// pull is 0 where the commits do not tell, as after a rebase.
	pull       int
	base, head string
}

// mergeSubject is how GitHub names a merge commit, or a squashed one.
var mergeSubject = regexp.MustCompile(`^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$`)

// judgeGroup judges each pull request of a merge group as it lands on those before it. Sweeps are
// left out: their verdict is what let a pull request into the queue.
func (c Checker) judgeGroup(ctx context.Context, subject Subject, reporter string) (*Verdict, error) {
	group := subject.Group
	on, err := c.openBase(ctx, githubapi.Tip{Branch: group.Branch, SHA: group.Base}, subject.Head, group.Base, group.Parent)
	if err != nil {
		return nil, err
	}
	members, err := c.members(ctx, subject)
	if err != nil {
		return nil, err
	}
	// A group's commit is judged once: a change to its pull requests makes another group.
	verdict := &Verdict{Policy: on.policy, fresh: func(context.Context) (bool, error) { return true, nil }}
	for _, m := range members {
		findings, err := c.judgeMember(ctx, on, m, reporter)
		if err != nil {
			return nil, err
		}
		verdict.Findings = append(verdict.Findings, findings...)
	}
	return verdict, nil
}

func (c Checker) members(ctx context.Context, subject Subject) ([]member, error) {
	group := subject.Group
	if group.Parent == subject.Head {
		return nil, fmt.Errorf("the merge group %s adds no commit", subject.Head)
	}
	log, err := c.Repo.Git(ctx, "log", "--first-parent", "--reverse", "--format=%H %s", group.Base+".."+group.Parent)
	if err != nil {
		return nil, err
	}
	var members []member
	below := group.Base
	for line := range strings.Lines(log) {
		sha, title, _ := strings.Cut(strings.TrimSpace(line), " ")
		match := mergeSubject.FindStringSubmatch(title)
		if match != nil {
			number, _ := strconv.Atoi(match[1] + match[2]) // nine digits fit
			members, below = append(members, member{number, below, sha}), sha
		} else if sha == group.Parent {
			members = append(members, member{0, below, sha})
		}
	}
	return append(members, member{subject.Pull, group.Parent, subject.Head}), nil
}

func (c Checker) judgeMember(ctx context.Context, on base, m member, reporter string) ([]report.Finding, error) {
	if m.pull == 0 {
		checked, err := c.JudgeChange(ctx, change.Commits{Repo: c.Repo, Base: m.base, Head: m.head}, on.policy)
		if err != nil {
			return nil, err
		}
		return WaiveOffline(ctx, on.policy, checked, c.Clock.Now())
	}
	pull, err := c.GitHub.Pull(ctx, m.pull)
	if err != nil {
		return nil, err
	}
	r, err := c.newReview(ctx, on, pull, 0, reporter)
	if err != nil {
		return nil, err
	}
	checked, err := r.checkChange(ctx, m.base, m.head)
	if err != nil {
		return nil, err
	}
	return r.waive(ctx, checked.Findings, scopeOf(checked, resultsCategory, pullCategory))
}
