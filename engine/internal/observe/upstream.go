package observe

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// UpstreamID returns the candidate id in the name of a branch that the bot opened, or "".
func (o *Observer) UpstreamID(pull githubapi.Pull) string {
	for _, prefix := range append([]string{o.Settings.Branches.Candidate}, o.Settings.Branches.Legacy...) {
		if id, found := strings.CutPrefix(pull.Head.Branch, prefix); found && strings.EqualFold(pull.Author, o.Settings.Bot) {
			return id
		}
	}
	return ""
}

// draftLedger drafts the ledger of a pull request that start did not open, from what it
// changes and from upstream's records. It reports false unless that is one family's image bump.
func (o *Observer) draftLedger(ctx context.Context, seen *Observation, upstream record.Upstream) (ledger.Ledger, bool, error) {
	before, after, err := o.bump(ctx, seen)
	if errors.Is(err, family.ErrUnfit) {
		return ledger.Ledger{}, false, nil
	} else if err != nil {
		return ledger.Ledger{}, false, err
	}
	upstreamID := o.UpstreamID(seen.Pull)
	id := cmp.Or(upstreamID, before.ID())
	return ledger.Ledger{
		Candidate: snapshot.Candidate{ID: id, File: after.File, Keys: after.Keys, Image: after.Images[0], Upstream: upstreamID != ""},
		Owner:     record.Owner(cmp.Or(upstream.Owner, "0:"+id)),
		Records:   o.translate(seen, upstream),
	}, true, nil
}

func (o *Observer) bump(ctx context.Context, seen *Observation) (before, after *family.Family, err error) {
	base, err := o.Index.MergeBase(ctx, seen.Main, seen.Pull.Head.SHA)
	if err != nil {
		return nil, nil, err
	}
	keys, err := o.Index.Bumped(base, seen.Pull.Head.SHA)
	if err != nil || len(keys) == 0 {
		return nil, nil, cmp.Or(err, family.ErrUnfit)
	}
	if before, err = o.Index.Family(base, keys); err != nil {
		return nil, nil, err
	}
	after, err = o.Index.Family(seen.Pull.Head.SHA, keys)
	return before, after, err
}

// translate turns upstream's records into ours, so that the same rules count its budgets.
func (o *Observer) translate(seen *Observation, upstream record.Upstream) []snapshot.Record {
	var records []snapshot.Record
	// No record is trusted to say that more were used than a comment could ever list.
	for range min(upstream.RepairsUsed(), len(seen.Comments)*10) {
		records = append(records, snapshot.Record{Action: "repair", External: true})
		o.assume(seen, "repairs", nil)
	}
	// A preemption's rerun repeats the number of the retry before it.
	counted := map[attemptID]bool{}
	for _, attempt := range upstream.Attempts {
		if retry := (attemptID{attempt.RunID, attempt.Number}); attempt.Kind == "infrastructure-retry" && !counted[retry] {
			counted[retry] = true
			records = append(records, snapshot.Record{Action: "retry", Run: attempt.RunID, Attempt: attempt.RunAttempt - 1, Cause: "infra"})
			o.assume(seen, "retries", nil)
		}
	}
	if ending := cmp.Or(upstream.Outcome, upstream.Cleanup); ending != nil {
		records = append(records, o.translateEnding(seen, ending.Outcome.Name, upstream.Outcome != nil))
	}
	for i := range records {
		records[i].Time = seen.Pull.CreatedAt
	}
	for _, problem := range upstream.Problems {
		seen.Snapshot.Unknown = append(seen.Snapshot.Unknown, snapshot.Unknown{Fact: "record", Why: problem})
	}
	return slices.Clip(records)
}

func (o *Observer) translateEnding(seen *Observation, name string, done bool) snapshot.Record {
	meaning, known := o.Settings.UpstreamOutcomes[name]
	if !known {
		meaning.Action, meaning.Outcome = "stop", "uncertain"
		o.assume(seen, "outcome", i18n.Values{"name": name})
	}
	return snapshot.Record{Action: meaning.Action, Outcome: meaning.Outcome, Message: name, Done: done}
}
