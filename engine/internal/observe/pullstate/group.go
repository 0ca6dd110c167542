package pullstate

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
)

// Member is the part of a merge group that one pull request brings.
type Member struct {
	// Pull is 0 where the commits do not tell, as after a rebase.
	Pull       int
	Base, Head string
}

// mergeSubject is how GitHub names a merge commit, or a squashed one.
var mergeSubject = regexp.MustCompile(`^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$`)

// Members splits a merge group into its pull requests, in the order in which they land.
func Members(ctx context.Context, repo *gitrepo.Repo, subject Subject) ([]Member, error) {
	group := subject.Group
	if group.Parent == subject.Head {
		return nil, fmt.Errorf("the merge group %s adds no commit", subject.Head)
	}
	log, err := repo.Git(ctx, "log", "--first-parent", "--reverse", "--format=%H %s", group.Base+".."+group.Parent)
	if err != nil {
		return nil, err
	}
	var members []Member
	below := group.Base
	for line := range strings.Lines(log) {
		sha, title, _ := strings.Cut(strings.TrimSpace(line), " ")
		match := mergeSubject.FindStringSubmatch(title)
		if match != nil {
			number, _ := strconv.Atoi(match[1] + match[2]) // nine digits fit
			members, below = append(members, Member{number, below, sha}), sha
		} else if sha == group.Parent {
			members = append(members, Member{0, below, sha})
		}
	}
	return append(members, Member{subject.Pull, group.Parent, subject.Head}), nil
}
