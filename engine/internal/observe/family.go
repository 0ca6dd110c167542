package observe

import (
	"context"
	"errors"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/owners"
)

func (o *Observer) readFamily(ctx context.Context, seen *Observation) error {
	// The owners come first, since they are needed most when the head has no family left.
	if err := o.readOwners(seen); err != nil {
		return err
	}
	evidence, head, keys := seen.Snapshot.Evidence, seen.Pull.Head.SHA, seen.Snapshot.Candidate.Keys
	f, err := o.Index.Family(head, keys)
	if err != nil {
		return err
	}
	// A pushed repair may have chosen another image.
	seen.Snapshot.Candidate.Image = f.Images[0]
	evidence.Changelog.File = f.Recipes.Project.ChangelogPath()
	if evidence.Knobs, err = family.Cached(o.Index, f.Knobs, append([]string{"knobs", head}, keys...)...); err != nil {
		return err
	}
	plan, err := o.Index.Plan(ctx, head, keys)
	if err != nil {
		return err
	}
	evidence.Scenarios = plan.Scenarios
	if err := o.readLoggedKnobs(ctx, seen, f); err != nil {
		return err
	}
	return o.readOldImages(ctx, seen)
}

func (o *Observer) readOwners(seen *Observation) error {
	recipes, err := o.Index.Recipes(seen.Main)
	if err != nil {
		return err
	}
	file, err := owners.Read(o.Repo.Tree(seen.Main))
	if err != nil {
		return err
	}
	seen.Snapshot.Evidence.Owners, err = file.Of(recipes.Project.Path(seen.Snapshot.Candidate.File))
	return err
}

func (o *Observer) readOldImages(ctx context.Context, seen *Observation) error {
	base, err := o.Index.MergeBase(ctx, seen.Main, seen.Pull.Head.SHA)
	if err != nil {
		return err
	}
	before, err := o.Index.Family(base, seen.Snapshot.Candidate.Keys)
	if errors.Is(err, family.ErrUnfit) {
		return nil // The head may have fixed a config that was invalid.
	} else if err != nil {
		return err
	}
	seen.Snapshot.Evidence.OldImages = slices.Compact(slices.Sorted(slices.Values(before.Images)))
	return nil
}

// readLoggedKnobs reads one log, and only if the newest failure calls for a knob that the recipes lack.
func (o *Observer) readLoggedKnobs(ctx context.Context, seen *Observation, f *family.Family) error {
	knobs := &seen.Snapshot.Evidence.Knobs
	for _, run := range slices.Backward(seen.Snapshot.Runs) {
		i := slices.IndexFunc(run.Jobs, func(job snapshot.Job) bool { return job.Failure != nil && f.WouldWrite(*knobs, job.Failure.Class) })
		if i < 0 {
			continue
		}
		log, err := o.GitHub.JobLog(ctx, run.Jobs[i].ID)
		if gone(err) {
			return nil
		} else if err != nil {
			return err
		}
		knobs.Values, err = family.WithLogged(knobs.Values, log)
		return errors.Join(err, log.Close())
	}
	return nil
}
