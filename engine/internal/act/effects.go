package act

import (
	"context"
	"errors"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/notice"
)

// Speaker carries out effects on one pull request. Each is one write, and keeps no other state, so a crash loses nothing.
type Speaker struct {
	API  *githubapi.Writer
	Pull int
	// Accounts are those whose comments are ours. The token's own is added when a new comment shows it.
	Accounts []string
}

// Apply makes the writes and marks each with its result. One that GitHub refuses does not stop the
// others. Any other failure does, and is returned: that write may have landed.
func (s *Speaker) Apply(ctx context.Context, writes []notice.Write) error {
	for i, write := range writes {
		if write.Error != "" {
			continue
		}
		err := s.send(ctx, write)
		if writes[i].Applied = err == nil; errors.Is(err, githubapi.ErrRefused) {
			writes[i].Error = err.Error()
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (s *Speaker) send(ctx context.Context, w notice.Write) error {
	switch {
	case w.Label != "":
		return s.API.AddLabels(ctx, s.Pull, w.Label)
	case w.Unlabel != "":
		return s.API.RemoveLabel(ctx, s.Pull, w.Unlabel)
	case w.Review != "":
		return s.API.RequestReview(ctx, s.Pull, w.Review)
	case w.Edits != 0:
		return s.API.EditComment(ctx, w.Edits, w.Body)
	}
	return s.create(ctx, w.Body)
}

// create posts a comment, and takes it back if another run got there first. GitHub has no conditional write.
func (s *Speaker) create(ctx context.Context, body string) error {
	created, err := s.API.CreateComment(ctx, s.Pull, body)
	if err != nil {
		return err
	}
	if !notice.Has(s.Accounts, created.Author) {
		s.Accounts = append(s.Accounts, created.Author)
	}
	comments, err := s.API.Comments(ctx, s.Pull)
	if first, found := notice.First(notice.By(s.Accounts, comments), body); found && first.ID < created.ID {
		return s.API.DeleteComment(ctx, created.ID)
	}
	return err
}
