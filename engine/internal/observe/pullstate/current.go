package pullstate

import (
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

// SeemsCurrent is IsCurrent in one call, if the pull request itself is untouched. It then misses a rerun and an edited comment.
func (s *State) SeemsCurrent(ctx context.Context) (bool, error) {
	pull, err := s.sweeps.GitHub.Pull(ctx, s.Pull.Number)
	if err != nil || reflect.DeepEqual(pull, s.Pull) {
		return err == nil, err
	}
	return s.holdsFor(ctx, pull)
}

// IsCurrent reads the state again, and reports whether a verdict on s still holds.
func (s *State) IsCurrent(ctx context.Context) (bool, error) {
	pull, err := s.sweeps.GitHub.Pull(ctx, s.Pull.Number)
	if err != nil {
		return false, err
	}
	return s.holdsFor(ctx, pull)
}

func (s *State) holdsFor(ctx context.Context, pull githubapi.Pull) (bool, error) {
	if !reflect.DeepEqual(decisivePull(s.Pull), decisivePull(pull)) {
		return false, nil
	}
	comments, err := s.commentsOf(ctx, pull)
	if err != nil {
		return false, err
	}
	now := State{settings: s.settings}
	now.setComments(comments)
	if err := now.setRuns(s.sweeps.Relist(ctx, pull, s.tip, s.Runs)); err != nil {
		return false, err
	}
	if !slices.Equal(s.commands, now.commands) || s.hasWorkflow != now.hasWorkflow || !reflect.DeepEqual(s.decisiveRuns(s.Runs), s.decisiveRuns(now.Runs)) {
		return false, nil
	}
	// Reading the reviews again costs two calls, which a warning is not worth.
	if s.thread == nil || !s.sweeps.Policy.ConversationCanBlock() {
		return true, nil
	}
	if !slices.Equal(s.Comments, now.Comments) {
		return false, nil
	}
	return s.reviewsHold(ctx)
}

// commentsOf returns the present comments. Of a long list it reads only the changes, unless the count shows a deletion.
func (s *State) commentsOf(ctx context.Context, pull githubapi.Pull) ([]conversation.Comment, error) {
	if len(s.Comments) > githubapi.PageSize {
		// This time is by GitHub's clock, and from before the comments were read.
		changed, err := s.sweeps.GitHub.CommentsSince(ctx, pull.Number, s.Pull.UpdatedAt.Add(-time.Second))
		if err != nil {
			return nil, err
		}
		comments := slices.Clone(s.Comments)
		for _, comment := range changed {
			if i := slices.IndexFunc(comments, func(old conversation.Comment) bool { return old.ID == comment.ID }); i >= 0 {
				comments[i] = comment
			} else {
				comments = append(comments, comment)
			}
		}
		if len(comments) == pull.CommentCount {
			return comments, nil
		}
	}
	return s.sweeps.GitHub.Comments(ctx, pull.Number)
}

// decisivePull leaves out what changes all the time and decides nothing.
func decisivePull(pull githubapi.Pull) githubapi.Pull {
	pull.UpdatedAt, pull.Base.SHA, pull.CommentCount, pull.InlineComments = time.Time{}, "", 0, 0
	return pull
}

func (s *State) decisiveRuns(runs []githubapi.Run) (kept []githubapi.Run) {
	for _, run := range runs {
		if run.Conclusion != "skipped" && !s.willBeIdle(run) {
			kept = append(kept, githubapi.Run{ID: run.ID, Attempt: run.Attempt, Conclusion: run.Conclusion})
		}
	}
	return kept
}
