package pullcheck

import (
	"context"
	"errors"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/matrix"
)

// Where a baseline came from; #PullInput explains them.
const (
	fromDashboard = "dashboard"
	fromFrozen    = "frozen"
	fromUnsealed  = "unsealed"
)

// compare pairs what a sweep of head measured with its baseline, and says where that came from.
func (r review) compare(ctx context.Context, head string, measured results.Set) (results.Comparison, string, error) {
	if err := r.fetch(ctx, head); err != nil {
		return results.Comparison{}, "", err
	}
	scope, err := sweep.ScopeOf(ctx, r.Repo, r.policy, r.tip, head)
	if err != nil {
		return results.Comparison{}, "", err
	}
	planned, err := scope.Plan(ctx)
	if err != nil {
		return results.Comparison{}, "", err
	}
	in := results.Inputs{Measured: measured, Expected: matrix.Expect(planned)}
	if in.Names, err = r.policy.ResultNames(); err != nil {
		return results.Comparison{}, "", err
	}
	if in.Floors, err = r.floors(); err != nil {
		return results.Comparison{}, "", err
	}
	baseline, source, err := r.frozenBaseline(ctx)
	if err == nil && source != fromFrozen {
		baseline, err = r.publishedBaseline(ctx, scope.Base, planned)
	}
	in.Baseline = baseline.Set
	return results.Compare(in), source, err
}

// floors are the base's, so that a pull request cannot lower its own.
func (r review) floors() (*results.Floors, error) {
	base, err := project.Open(r.Repo.Tree(r.tip), r.policy)
	if err != nil {
		return nil, err
	}
	return base.Floors()
}

// frozenBaseline returns the baseline in the description if the bot vouches for it.
func (r review) frozenBaseline(ctx context.Context) (results.Baseline, string, error) {
	bot := r.settings.Lifecycle.Bot
	frozen, err := record.Thaw(r.pull.Body)
	switch {
	case !strings.EqualFold(r.pull.Author, bot) || errors.Is(err, record.ErrNoBaseline):
		return results.Baseline{}, fromDashboard, nil
	case err != nil:
		return results.Baseline{}, fromUnsealed, nil //nolint:nilerr // a damaged record is an edited one
	}
	ours, err := r.Repo.Git(ctx, "rev-list", "--first-parent", "--reverse", r.tip+".."+r.pull.Head.SHA)
	if err != nil || ours == "" {
		return results.Baseline{}, fromUnsealed, err
	}
	first, _, _ := strings.Cut(ours, "\n")
	if sealed, err := sweep.Sealed(ctx, r.GitHub, first, bot, frozen.Hash); !sealed {
		return results.Baseline{}, fromUnsealed, err
	}
	return frozen.Baseline, fromFrozen, nil
}

// publishedBaseline asks the dashboard for the planned points under the images that they had before.
func (r review) publishedBaseline(ctx context.Context, before *project.Project, planned matrix.Matrix) (results.Baseline, error) {
	settings, err := dashboard.LoadSettings(r.policy)
	if err != nil {
		return results.Baseline{}, err
	}
	client, err := dashboard.New(r.Dashboard, settings)
	if err != nil {
		return results.Baseline{}, err
	}
	expected := matrix.Expect(planned)
	for i, point := range expected.Points {
		expected.Points[i].Image = "" // a new or renamed config matches whatever was published last
		if config := before.Lookup(point.Config); config != nil {
			expected.Points[i].Image = config.Image()
		}
	}
	return client.Baseline(ctx, expected)
}
