package sweep

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// BaselineSource says where a baseline came from.
type BaselineSource string

// The sources of a baseline.
const (
	FromDashboard BaselineSource = "dashboard"
	FromFrozen    BaselineSource = "frozen"
	// FromUnsealed is the dashboard, used because the bot does not vouch for the baseline in the description.
	FromUnsealed BaselineSource = "unsealed"
)

// Measured is what one run of a pull request was meant to measure, and what it did.
type Measured struct {
	Pull githubapi.Pull
	// Tip is the newest commit of the base branch, and Head the commit that the run measured.
	Tip, Head string
	Expected  results.Expected
	Results   results.Set
}

// Compare pairs a run's results with their baseline. Eval floors come from the base branch,
// so that a pull request cannot lower its own.
func (r *Reader) Compare(ctx context.Context, m Measured) (results.Comparison, BaselineSource, error) {
	base, err := r.Index.Recipes(m.Tip)
	if err != nil {
		return results.Comparison{}, "", err
	}
	floors, err := base.Project.Floors()
	if err != nil {
		return results.Comparison{}, "", err
	}
	baseline, source, err := r.frozenBaseline(ctx, m)
	if err == nil && source != FromFrozen {
		baseline, err = r.publishedBaseline(ctx, m)
	}
	if err != nil {
		return results.Comparison{}, "", err
	}
	return results.Compare(results.Inputs{Baseline: baseline.Set, Measured: m.Results, Expected: m.Expected, Names: r.names, Floors: floors}), source, nil
}

// frozenBaseline returns the baseline in the description if the bot sealed it, since anyone with access can edit a description.
func (r *Reader) frozenBaseline(ctx context.Context, m Measured) (results.Baseline, BaselineSource, error) {
	bot := r.settings.Lifecycle.Bot
	frozen, err := record.ReadFrozen(m.Pull.Body)
	switch {
	case !strings.EqualFold(m.Pull.Author, bot) || errors.Is(err, record.ErrNoBaseline):
		return results.Baseline{}, FromDashboard, nil
	case err != nil:
		return results.Baseline{}, FromUnsealed, nil //nolint:nilerr // a damaged record is an edited one
	}
	commits, err := r.BranchCommits(ctx, m.Tip, m.Pull.Head.SHA)
	if err != nil || len(commits) == 0 {
		return results.Baseline{}, FromUnsealed, err
	}
	seal := [2]string{commits[0].SHA, frozen.Hash}
	if !r.sealed[seal] {
		r.sealed[seal], err = r.GitHub.HasStatus(ctx, commits[0].SHA, bot, githubapi.Status{Context: record.SealContext, Description: frozen.Hash})
	}
	if !r.sealed[seal] {
		return results.Baseline{}, FromUnsealed, err
	}
	return frozen.Baseline, FromFrozen, nil
}

// publishedBaseline asks the dashboard for the expected points under the images that they had before the change.
func (r *Reader) publishedBaseline(ctx context.Context, m Measured) (results.Baseline, error) {
	mergeBase, err := r.Index.MergeBase(ctx, m.Tip, m.Head)
	if err != nil {
		return results.Baseline{}, err
	}
	before, err := r.Index.Recipes(mergeBase)
	if err != nil {
		return results.Baseline{}, err
	}
	wanted := results.Expected{Points: slices.Clone(m.Expected.Points), Evals: m.Expected.Evals}
	for i, point := range wanted.Points {
		wanted.Points[i].Image = "" // A new or renamed config matches whatever was published last.
		if config := before.Project.Lookup(point.Config); config != nil {
			wanted.Points[i].Image = config.Image()
		}
	}
	return r.Dashboard.Baseline(ctx, wanted)
}

// BranchCommit is a commit of a pull request, with the time that it gives for itself.
type BranchCommit struct {
	SHA  string
	Time time.Time
}

// BranchCommits lists the commits that head adds to tip along first parents, oldest first.
func (r *Reader) BranchCommits(ctx context.Context, tip, head string) ([]BranchCommit, error) {
	return family.Cached(r.Index, func() (commits []BranchCommit, _ error) {
		listing, err := r.Repo.Git(ctx, "rev-list", "--first-parent", "--reverse", "--timestamp", "--end-of-options", tip+".."+head)
		for line := range strings.Lines(listing) {
			stamp, sha, _ := strings.Cut(strings.TrimSpace(line), " ")
			seconds, _ := strconv.ParseInt(stamp, 10, 64) // Git prints a number.
			commits = append(commits, BranchCommit{sha, time.Unix(seconds, 0)})
		}
		return commits, err
	}, "commits", tip, head)
}
