package observe

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/notice"
)

// Standing reads those parts of a pull request that some effects would change. accounts are those whose comments are ours.
func Standing(ctx context.Context, github *githubapi.Reader, number int, accounts []string, effects []notice.Effect) (s notice.Standing, _ error) {
	pull, err := github.Pull(ctx, number)
	if err != nil {
		return s, err
	}
	s.Head, s.Labels = pull.Head.SHA, pull.Labels
	if slices.ContainsFunc(effects, func(e notice.Effect) bool { return e.Review != "" }) {
		if s.Asked, err = github.EverAsked(ctx, number); err != nil {
			return s, err
		}
		s.Asked = append(s.Asked, pull.Author)
	}
	comments, err := github.Comments(ctx, number)
	s.Comments = notice.By(accounts, comments)
	return s, err
}
