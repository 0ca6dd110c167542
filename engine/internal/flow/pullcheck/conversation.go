package pullcheck

import (
	"cmp"
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/pullstate"
)

// converse reads input.conversation. One answer can raise the next question, as a signer who owns no
// path does for the teams, so it asks the policy until that wants nothing new. A sweep's jobs cost
// calls in proportion to its size, so a check does without them.
func (r review) converse(ctx context.Context, in change.Input, withJobs bool) (*conversation.Thread, error) {
	thread, err := r.Thread(ctx, in.Files)
	if err != nil {
		return nil, err
	}
	asking := change.Input{Pull: in.Pull, Conversation: thread}
	for more := true; more; {
		wanted, err := decide.Lookups(ctx, r.Policy, asking)
		if err != nil {
			return nil, err
		}
		if !withJobs {
			wanted.Jobs = nil
		}
		if more, err = r.LookUp(ctx, thread, wanted); err != nil {
			return nil, err
		}
	}
	named, everyAuthor := r.Policy.NamedInConversation()
	if everyAuthor {
		named.Permissions = []string{r.Pull.Author}
		for _, post := range slices.Concat(thread.Reviews, thread.Comments, thread.Inline) {
			if !conversation.IsBot(post.Author) {
				named.Permissions = append(named.Permissions, post.Author)
			}
		}
	}
	_, err = r.LookUp(ctx, thread, named)
	return thread, err
}

// Observed is a live pull request as notices read it.
type Observed struct {
	base
	Input change.Input
	// Comments are all of its comments, however many.
	Comments []conversation.Comment
}

// Observe gathers the input of the notices, which is that of the check rules with --pr.
func (c Checker) Observe(ctx context.Context, subject pullstate.Subject) (Observed, error) {
	subject, err := c.resolve(ctx, subject)
	if err != nil {
		return Observed{}, err
	}
	r, err := c.open(ctx, subject, func(string) string { return "" })
	if err != nil {
		return Observed{}, err
	}
	facts, _, err := r.commits(r.tip, r.Pull.Head.SHA).Gather(ctx, r.Policy)
	if err != nil {
		return Observed{}, err
	}
	needs, err := r.Policy.NoticeNeeds()
	if err != nil {
		return Observed{}, err
	}
	if err := cmp.Or(facts.AddSweep(ctx), facts.AddNeeded(needs)); err != nil {
		return Observed{}, err
	}
	facts.Input.Conversation, err = r.converse(ctx, facts.Input, true)
	return Observed{base: r.base, Input: facts.Input, Comments: r.Comments}, err
}
