package fleet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// mergedDetailDays is how long the comments of a merged candidate are read. It holds nothing back, so they serve only a report.
const mergedDetailDays = 14

// unfinished are the outcomes that leave a pull request open. If it is closed all the same, a person has aborted it.
var unfinished = []string{"", "validated", "blocked", "escalated", "handoff"}

// readCandidates costs one call for each candidate, and one for each hundred pull requests that were closed.
func (f *Observation) readCandidates(ctx context.Context) error {
	o := f.observer
	var days int
	if err := o.Policy.Setting("plan.history_days", &days); err != nil {
		return err
	}
	pulls, err := o.GitHub.PullsClosedSince(ctx, f.Snapshot.Time.AddDate(0, 0, -days))
	if err != nil {
		return err
	}
	// One that was closed between the two lists is in both, and the later list is right.
	pulls = slices.Concat(pulls, f.open)
	slices.SortStableFunc(pulls, func(a, b githubapi.Pull) int { return b.Number - a.Number })
	pulls = slices.CompactFunc(pulls, func(a, b githubapi.Pull) bool { return a.Number == b.Number })
	pulls = slices.DeleteFunc(pulls, func(pull githubapi.Pull) bool {
		return pull.FromFork() || o.UpstreamID(pull) == "" && !slices.Contains(pull.Labels, o.Settings.Labels.Adopt)
	})
	fmt.Fprintf(f.progress, "candidates to read: %d\n", len(pulls))
	var described []githubapi.Pull
	for _, pull := range pulls {
		comments, err := f.commentsOf(ctx, pull)
		var candidate fleet.Candidate
		is := true
		switch {
		case err == nil:
			candidate, is = f.describe(ctx, pull, comments)
		case !f.partial || errors.Is(err, observe.ErrFewCallsLeft):
			return err
		default:
			f.doubt("comments", i18n.Values{"pull": pull.Number, "error": err.Error()})
			candidate = f.describeUnread(ctx, pull)
		}
		if is {
			f.Snapshot.Candidates, described = append(f.Snapshot.Candidates, candidate), append(described, pull)
			f.candidateIDs = append(f.candidateIDs, o.UpstreamID(pull))
		}
	}
	f.addUnreportedFailures(ctx, described)
	return nil
}

// addUnreportedFailures adds the failures that no comment keeps. The pull requests go with Snapshot.Candidates.
func (f *Observation) addUnreportedFailures(ctx context.Context, pulls []githubapi.Pull) {
	var known []snapshot.JobFailure
	for _, c := range f.Snapshot.Candidates {
		known = append(known, c.Failures...)
	}
	failures, err := f.observer.UnreportedFailures(ctx, f.Snapshot.Time, pulls, known)
	if err != nil {
		f.doubt("failures", i18n.Values{"error": err.Error()})
	}
	for _, failure := range failures {
		c := &f.Snapshot.Candidates[slices.IndexFunc(pulls, func(pull githubapi.Pull) bool { return pull.Number == failure.Pull })]
		c.Failures = append(c.Failures, failure)
		slices.SortStableFunc(c.Failures, func(a, b snapshot.JobFailure) int { return a.Time.Compare(b.Time) })
	}
}

// describeUnread says only what the pull request itself shows. Its records would tell its stage and how it ended.
func (f *Observation) describeUnread(ctx context.Context, pull githubapi.Pull) fleet.Candidate {
	c := fleet.Candidate{Number: pull.Number, URL: pull.URL, Labels: slices.Sorted(slices.Values(pull.Labels)), Opened: pull.CreatedAt, Stage: fleet.Started}
	f.completeFamily(ctx, &c, pull)
	if f.settle(&c, pull); !pull.Open {
		c.Outcome = ""
	}
	return c
}

func (f *Observation) commentsOf(ctx context.Context, pull githubapi.Pull) ([]conversation.Comment, error) {
	read := func() ([]conversation.Comment, error) {
		if err := f.observer.CheckQuota(); err != nil {
			return nil, err
		}
		return f.observer.GitHub.Comments(ctx, pull.Number)
	}
	switch age := f.Snapshot.Time.Sub(pull.ClosedAt); {
	case pull.Open || age < 24*time.Hour:
		return read()
	case pull.Merged && age > mergedDetailDays*24*time.Hour:
		return nil, nil
	}
	// Its cleanup is long over, so a process that plans again need not ask again.
	return family.Cached(f.observer.Index, read, "comments", strconv.Itoa(pull.Number), pull.UpdatedAt.String())
}

// describe reports false for someone's pull request that is labelled for adoption and has not been adopted.
func (f *Observation) describe(ctx context.Context, pull githubapi.Pull, comments []conversation.Comment) (fleet.Candidate, bool) {
	o := f.observer
	c := fleet.Candidate{
		Number: pull.Number, URL: pull.URL, Labels: slices.Sorted(slices.Values(pull.Labels)), Opened: pull.CreatedAt, Stage: fleet.Started,
		Failures: o.KeptFailures(pull.Number, comments),
	}
	own, found, err := ledger.Find(comments, o.Settings.Bot)
	if err != nil {
		f.doubt("record", i18n.Values{"pull": pull.Number, "error": err.Error()})
	}
	var upstream record.Upstream
	switch {
	case found:
		fromLedger(&c, own)
		if pull.Open && c.Outcome == "" && f.takenOver(pull, own) {
			c.Stage = fleet.Handoff
		}
	case o.UpstreamID(pull) == "":
		return c, false
	case err == nil && f.isOpening(pull):
		c.Stage = fleet.Opening
	default:
		upstream = record.ReadUpstream(pull.Body, o.Settings.Bot, comments)
		f.fromUpstream(&c, upstream)
	}
	f.completeFamily(ctx, &c, pull)
	c.Image = cmp.Or(c.Image, upstream.Goal) // Last, since it is prose that a later push does not update.
	f.settle(&c, pull)
	return c, true
}

func fromLedger(c *fleet.Candidate, own ledger.Ledger) {
	c.File, c.Keys, c.Image, c.Clusters = own.Candidate.File, own.Candidate.Keys, own.Candidate.Image, own.Candidate.Runners
	stages := map[string]string{"smoke": fleet.Smoke, "repair": fleet.Smoke, "changelog": fleet.Sweep, "sweep": fleet.Sweep}
	ending := false
	for _, r := range own.Records {
		if c.Acted = r.Time; r.MaxGPUHours > 0 || r.GPUHours > 0 {
			c.GPUHours, c.MaxGPUHours = r.GPUHours, r.MaxGPUHours
		}
		if ending || r.Refused != "" {
			continue
		}
		switch r.Action {
		case "repair":
			c.Repairs++
		case "retry":
			c.Retries++
		case "abort", "stop", "defer":
			ending = true
		}
		c.Action, c.Rule, c.Reason, c.Outcome, c.Stage = r.Action, r.Rule, r.Reason, r.Outcome, cmp.Or(stages[r.Action], c.Stage)
	}
}

// takenOver reports whether someone else has pushed. The lifecycle then touches nothing, so no record says so.
func (f *Observation) takenOver(pull githubapi.Pull, own ledger.Ledger) bool {
	head, err := f.observer.Repo.ReadCommit(pull.Head.SHA)
	committer, _, _ := strings.Cut(head.Committer, " <")
	settings := f.observer.Settings
	return err == nil && own.Records[len(own.Records)-1].Head != head.ID && committer != settings.Bot && !slices.Contains(settings.OtherCommitters, committer)
}

func (f *Observation) isOpening(pull githubapi.Pull) bool {
	for _, claim := range f.claims {
		if claim.Own != nil && pull.Number > claim.Own.After && claim.FamilyHash == family.HashIn(f.observer.UpstreamID(pull)) {
			return true
		}
	}
	return false
}

func (f *Observation) fromUpstream(c *fleet.Candidate, upstream record.Upstream) {
	c.Upstream, c.Repairs = true, upstream.RepairsUsed()
	if upstream.Baseline != nil {
		c.File, c.Keys = splitName(upstream.Baseline.Family)
	}
	retries := map[string]bool{}
	for _, attempt := range upstream.Attempts {
		if c.Image, c.Stage = attempt.Image, fleet.Smoke; attempt.Kind == "final" {
			c.Stage = fleet.Sweep
		} else if attempt.Kind == "infrastructure-retry" {
			retries[fmt.Sprint(attempt.RunID, attempt.Number)] = true
		}
	}
	c.Retries = len(retries)
	if ending := cmp.Or(upstream.Outcome, upstream.Cleanup); ending != nil {
		c.UpstreamOutcome, c.ReasonCode = ending.Outcome.Name, ending.Outcome.ReasonCode
		c.Outcome = cmp.Or(f.observer.Settings.UpstreamOutcomes[c.UpstreamOutcome].Outcome, "uncertain")
	}
	for _, problem := range upstream.Problems {
		f.doubt("record", i18n.Values{"pull": c.Number, "error": problem})
	}
}

// completeFamily takes what no record tells from the branch's name and from the diff.
func (f *Observation) completeFamily(ctx context.Context, c *fleet.Candidate, pull githubapi.Pull) {
	if len(c.Keys) == 0 {
		c.File, c.Keys = splitName(f.nameOf(family.HashIn(f.observer.UpstreamID(pull))))
	}
	// Each closed pull request costs a fetch, and most of upstream's endings do not depend on the image.
	imageMatters := pull.Open || c.UpstreamOutcome == "incompatible" || c.Outcome == "aborted" || slices.Contains(unfinished, c.Outcome)
	if !pull.Merged && (len(c.Keys) == 0 || c.Image == "" && imageMatters) {
		changed, _ := f.changesOf(ctx, pull.Head.SHA) // The policy has a hold for an unknown image.
		if bumped := slices.Sorted(maps.Keys(changed.bumped)); len(bumped) > 0 {
			if c.Image = cmp.Or(c.Image, changed.bumped[bumped[0]]); len(c.Keys) == 0 {
				c.Keys = bumped
			}
		}
	}
	if len(c.Keys) == 0 && pull.Open {
		f.doubt("family", i18n.Values{"pull": c.Number})
	}
	for _, key := range c.Keys {
		if config := f.recipes.Project.Lookup(key); config != nil {
			c.File, c.Clusters = f.fileOf(config.Master), append(c.Clusters, config.Node().Get("runner").Str())
		}
	}
	c.Clusters = slices.Compact(slices.Sorted(slices.Values(c.Clusters)))
}

// settle lets the pull request's own state overrule what the records say.
func (f *Observation) settle(c *fleet.Candidate, pull githubapi.Pull) {
	if !pull.Open {
		c.Ended = pull.ClosedAt
	}
	switch {
	case pull.Merged:
		c.Stage = fleet.Merged
	case !pull.Open && slices.Contains(unfinished, c.Outcome):
		c.Stage, c.Outcome = fleet.Closed, "aborted"
	case !pull.Open:
		c.Stage = fleet.Closed
	case c.Stage == fleet.Handoff || c.Outcome == "handoff" || slices.Contains(pull.Labels, f.observer.Settings.Labels.Handoff):
		c.Stage, c.Outcome = fleet.Handoff, "handoff"
	case c.Outcome == "validated" || c.Upstream && !pull.Draft:
		c.Stage, c.Outcome = fleet.Ready, "validated"
	case c.Outcome == "blocked" || c.Outcome == "escalated" || c.Upstream && c.Outcome != "":
		c.Stage = fleet.Paused
	}
}
