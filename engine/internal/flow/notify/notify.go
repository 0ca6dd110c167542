// Package notify says on a pull request what the notices want said.
package notify

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/act"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/pullcheck"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/notice"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/pullstate"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// maxRounds ends a run whose notices answer their own writes, or whose pull request keeps changing.
const maxRounds = 4

var errUnsettled = errors.New("the effects did not settle: the pull request keeps changing, or a notice depends on what it writes")

// Notifier runs the notices.
//
// It takes no lock. After it has written, it looks at the pull request again and asks the notices
// again, until they want nothing more. Of runs that overlap, the last to write has so seen the newest facts.
type Notifier struct {
	pullcheck.Checker
	Config githubapi.Config
	// Writer is nil for a dry run.
	Writer *githubapi.Writer
}

// Outcome is what a run wrote or would write, and what held already.
type Outcome struct {
	Pull    int             `json:"pull"`
	Effects []notice.Write  `json:"effects"`
	Settled []notice.Effect `json:"settled"`
	Policy  *policy.Policy  `json:"-"`
}

// Err joins the errors of the effects that were refused.
func (o Outcome) Err() (err error) {
	for _, write := range o.Effects {
		err = errors.Join(err, write.Err())
	}
	return err
}

// Run returns what was done, on an error too.
func (n Notifier) Run(ctx context.Context, subject pullstate.Subject) (Outcome, error) {
	outcome := Outcome{Effects: []notice.Write{}, Settled: []notice.Effect{}}
	speaker := &act.Speaker{API: n.Writer}
	for range maxRounds {
		writes, fresh, err := n.look(ctx, subject, speaker, &outcome)
		switch {
		case err != nil:
			return outcome, err
		case n.Writer == nil:
			outcome.Effects = append(outcome.Effects, writes...)
			return outcome, nil
		case !fresh:
			continue
		case len(writes) == 0:
			return outcome, nil
		case len(outcome.Effects) > 0 && len(outcome.Effects)+len(writes) > notice.MaxEffects:
			return outcome, errUnsettled
		}
		err = speaker.Apply(ctx, writes)
		if outcome.Effects = append(outcome.Effects, writes...); err != nil {
			return outcome, err
		}
	}
	return outcome, errUnsettled
}

// ownAccounts adds the token's account to the known ones, if a comment with a marker could be from it. GitHub may
// not tell the account of a workflow's token. The settings name that one, and any other shows in the first comment that it posts.
func (n Notifier) ownAccounts(ctx context.Context, known []string, comments []conversation.Comment) ([]string, error) {
	unclaimed := func(c conversation.Comment) bool {
		return strings.HasPrefix(c.Body, "<!--") && !notice.Has(known, c.Author)
	}
	if n.Config.Token != "" && slices.ContainsFunc(comments, unclaimed) {
		login, err := n.GitHub.Viewer(ctx)
		if err == nil {
			known = append(known, login)
		} else if !githubapi.Denied(err) && !strings.HasPrefix(n.Config.Token, "ghs_") {
			return nil, err
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(known))), nil
}

// look returns the writes that are due, and whether the head and our comments are still as the notices saw them.
func (n Notifier) look(ctx context.Context, subject pullstate.Subject, speaker *act.Speaker, outcome *Outcome) (_ []notice.Write, fresh bool, _ error) {
	seen, err := n.Observe(ctx, subject)
	if err != nil {
		return nil, false, err
	}
	thread := seen.Input.Conversation
	if thread.Accounts, err = n.ownAccounts(ctx, slices.Concat(thread.Accounts, speaker.Accounts), seen.Comments); err != nil {
		return nil, false, err
	}
	speaker.Pull, speaker.Accounts = seen.Input.Pull.Number, thread.Accounts
	outcome.Pull, outcome.Policy = speaker.Pull, seen.Policy

	audience := decide.Audience{People: []string{seen.Input.Pull.Author}, Accounts: thread.Accounts}
	for _, path := range thread.Owners {
		audience.People = append(audience.People, path.Owners...)
	}
	repository, _, _ := strings.Cut(thread.URL, "/pull/")
	texts, err := pulltext.New(seen.Policy, repository, n.Config.Token)
	if err != nil {
		return nil, false, err
	}
	effects, err := decide.Notices(ctx, seen.Policy, texts, seen.Input, audience)
	if err != nil || len(effects) == 0 {
		return nil, true, err
	}
	standing, err := observe.Standing(ctx, n.GitHub, speaker.Pull, speaker.Accounts, effects)
	if err != nil {
		return nil, false, err
	}
	writes, settled := standing.Pending(effects)
	if len(outcome.Effects) == 0 {
		outcome.Settled = append(outcome.Settled[:0], settled...)
	}
	fresh = standing.Head == thread.Head && slices.Equal(standing.Comments, notice.By(speaker.Accounts, seen.Comments))
	return slices.DeleteFunc(writes, outcome.tried), fresh, nil
}

// tried keeps a run from repeating a write that was refused, or one that GitHub's lists do not show yet.
func (o *Outcome) tried(write notice.Write) bool {
	return slices.ContainsFunc(o.Effects, func(earlier notice.Write) bool {
		if write.Name() == "" && earlier.Name() == "" { // A notice that runs out of time stops at a different line each time.
			return earlier.Rule == write.Rule
		}
		if write.Error == "" {
			earlier.Error = ""
		}
		return earlier.Effect == write.Effect && earlier.Edits == write.Edits
	})
}
