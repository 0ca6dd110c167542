package observe

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

func (o *Observer) readFamily(_ context.Context, seen *Observation) error {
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
	return nil
}
