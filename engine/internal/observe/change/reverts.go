package change

import (
	"context"
	"errors"
	"regexp"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
)

// revertedCommit finds the line that git revert writes.
var revertedCommit = regexp.MustCompile(`(?i)\breverts?\s+(?:commit\s+)?([0-9a-f]{7,64})\b`)

// maxReverted bounds the commits that are looked up.
const maxReverted = 10

// revertedLinks returns the links of the entries that were added by the commits which the change
// says it reverts. Such a line names no pull request, and an entry's link is sometimes not its own.
func (c Commits) revertedLinks(ctx context.Context, input Input, p *policy.Policy) ([]string, error) {
	links := []string{}
	if len(input.Changelog.History) == 0 {
		return links, nil
	}
	var said string
	if input.Pull != nil {
		said = input.Pull.Title + "\n" + input.Pull.Body
	}
	for _, commit := range input.Commits {
		said += "\n" + commit.Message
	}
	for _, match := range revertedCommit.FindAllStringSubmatch(said, maxReverted) {
		commit, err := c.Repo.ReadCommit(match[1])
		if errors.Is(err, gitrepo.ErrUnknownRevision) || (err == nil && len(commit.Parents) == 0) {
			continue
		}
		if err != nil {
			return nil, err
		}
		merged, err := c.Repo.IsAncestor(ctx, commit.ID, c.Base)
		if err != nil {
			return nil, err
		}
		if !merged {
			continue
		}
		added, err := c.addedLinks(commit.Parents[0], commit.ID, p)
		if err != nil {
			return nil, c.Repo.Explain(ctx, err)
		}
		// A commit that added the entries of several pull requests is not one of them.
		if added = slices.Compact(added); len(added) == 1 {
			links = append(links, added[0])
		}
	}
	return links, nil
}

// addedLinks returns the link of each entry that one commit has and an earlier one has not.
func (c Commits) addedLinks(from, to string, p *policy.Policy) ([]string, error) {
	before, after, err := project.OpenChange(c.Repo.Tree(from), c.Repo.Tree(to), p)
	if errors.Is(err, project.ErrNoProject) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	// A changelog that does not parse adds no entry.
	diff, _ := changelog.Compare(changelogText(before), changelogText(after))
	var links []string
	for _, entry := range diff.Added {
		links = append(links, entry.Link())
	}
	return links, errors.Join(before.ReadErr(), after.ReadErr())
}

func changelogText(p *project.Project) []byte {
	return changelog.LF(p.ReadFile(p.ChangelogPath()).Text)
}
