package change

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// Parent is what GitHub says of the pull request that a change is stacked on.
type Parent struct {
	// Open is false too for a number that is no pull request.
	Open bool
	// Fork is set if its branch is in another repository, and OtherBase if it is for another branch than the change.
	Fork, OtherBase bool
	// Head is its newest commit, which need not have been fetched.
	Head string
}

// Stack says that the change's entries are append-only and stand on those of another pull request.
// Upstream then plans the sweep against that pull request's head.
type Stack struct {
	Parent int `json:"parent"`
	// Head is the parent's head, which the change was judged against. It is empty if there is a Fault.
	Head string `json:"head"`
	// Assumed is set when nobody asked GitHub.
	Assumed bool `json:"assumed"`
	// Fault says why upstream refuses the stack; schema/check_history.cue lists the values.
	Fault string `json:"fault,omitempty"`
}

// stackOf returns nil for a change that is not stacked.
func (c Commits) stackOf(ctx context.Context, facts Facts, p *policy.Policy) (*Stack, error) {
	number, parents, own := splitEntries(facts)
	if number == 0 {
		return nil, nil
	}
	stack := &Stack{Parent: number, Assumed: c.Parent == nil}
	var err error
	if c.Parent == nil {
		stack.Head, err = c.guessParentHead(ctx, facts, parents, own, p)
	} else {
		stack.Head, stack.Fault, err = c.askParentHead(ctx, number)
	}
	if err != nil || stack.Fault != "" {
		return stack, err
	}
	if stack.Head == "" {
		stack.Fault = "not-in-history"
		return stack, nil
	}
	current, err := c.Repo.IsAncestor(ctx, c.Base, stack.Head)
	if !current {
		stack.Head, stack.Fault = "", "behind"
	}
	return stack, err
}

// splitEntries returns the number of the one other pull request that new entries link, those entries'
// links, and the change's own entries. The number is 0 unless all of its own are append-only.
func splitEntries(facts Facts) (number int, parents []string, own []AddedEntry) {
	added, pull := facts.Input.Changelog.Added, facts.Input.Pull
	if len(added) < 2 || !facts.Input.Changelog.EntriesKnown {
		return 0, nil, nil
	}
	numberOf := func(link string) int {
		digits, ours := strings.CutPrefix(link, facts.Head.Settings.PullURL)
		if !ours && pull != nil {
			digits, ours = strings.CutPrefix(link, "https://github.com/"+pull.Repository+"/pull/")
		}
		if n, err := strconv.Atoi(digits); ours && err == nil && n > 0 {
			return n
		}
		return 0
	}
	ownNumber := numberOf(added[len(added)-1].link())
	if pull != nil {
		ownNumber = pull.Number
	}
	for _, entry := range added {
		// An entry without a number has a placeholder, or a mistake that changelog/pr-link reports.
		switch n := numberOf(entry.link()); {
		case (n == 0 || n == ownNumber) && entry.Value["append-only"] == true:
			own = append(own, entry)
		case n == 0, n == ownNumber, number != 0 && n != number:
			return 0, nil, nil
		default:
			number, parents = n, append(parents, entry.link())
		}
	}
	if len(own) == 0 {
		return 0, nil, nil
	}
	return number, parents, own
}

func (e AddedEntry) link() string {
	link, _ := e.Value["pr-link"].(string)
	return link
}

func (c Commits) askParentHead(ctx context.Context, number int) (head, fault string, err error) {
	parent, err := c.Parent(ctx, number)
	switch {
	case err != nil:
		return "", "", fmt.Errorf("reading pull request %d, which this one is stacked on: %w", number, err)
	case !parent.Open:
		return "", "closed", nil
	case parent.Fork:
		return "", "fork", nil
	case parent.OtherBase:
		return "", "other-base", nil
	}
	// The change's history is all here, so a commit that the clone lacks is not part of it.
	if head, err = c.Repo.Resolve(parent.Head); errors.Is(err, gitrepo.ErrUnknownRevision) {
		return "", "", nil
	} else if err != nil {
		return "", "", err
	}
	if held, err := c.Repo.IsAncestor(ctx, head, c.tip()); !held {
		return "", "", err
	}
	return head, "", nil
}

// guessParentHead looks among the change's commits for those that add the parent's entries and no other.
// It takes the newest to which the change still adds something, since points may be committed before their entry.
func (c Commits) guessParentHead(ctx context.Context, facts Facts, parents []string, own []AddedEntry, p *policy.Policy) (string, error) {
	var newest string
	for _, commit := range facts.Input.Commits {
		mergeBase, err := c.Repo.MergeBase(ctx, c.Base, commit.SHA)
		if err != nil {
			return "", err
		}
		links, err := c.addedLinks(mergeBase, commit.SHA, p)
		if err != nil {
			return "", err
		}
		if !slices.Equal(links, parents) {
			continue
		}
		if newest == "" {
			newest = commit.SHA
		}
		candidate, err := project.Open(c.Repo.Tree(commit.SHA), p)
		if err != nil {
			return "", err
		}
		if slices.ContainsFunc(own, func(entry AddedEntry) bool { return extends(entry, candidate, facts.Head) }) {
			return commit.SHA, nil
		}
	}
	return newest, nil
}

// extends tells whether a config that an entry selects differs from that of an earlier project.
func extends(entry AddedEntry, earlier, head *project.Project) bool {
	return slices.ContainsFunc(entry.selected(), func(key string) bool {
		old := earlier.Lookup(key)
		return old != nil && !sameData(old, head.Lookup(key))
	})
}
