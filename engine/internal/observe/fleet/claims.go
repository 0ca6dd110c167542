package fleet

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

func (f *Observation) describeClaims(ctx context.Context) error {
	for _, held := range f.claims {
		made, err := family.Cached(f.observer.Index, func() (time.Time, error) {
			date, err := f.observer.Repo.Git(ctx, "show", "--no-patch", "--no-show-signature", "--format=%cI", held.Branch.SHA)
			if err != nil {
				return time.Time{}, err
			}
			return time.Parse(time.RFC3339, strings.TrimSpace(date))
		}, "committed", held.Branch.SHA)
		if err != nil {
			return err
		}
		claim := fleet.Claim{Branch: held.Branch.Name, Time: made.UTC(), Pull: f.pullUnder(held, made)}
		for _, candidate := range held.Candidates {
			_, keys := splitName(candidate.Family)
			claim.Keys = append(claim.Keys, keys...)
		}
		if len(claim.Keys) == 0 {
			_, claim.Keys = splitName(f.nameOf(held.FamilyHash))
		}
		if held.Own != nil {
			claim.Image = held.Own.Image
		}
		f.Snapshot.Claims = append(f.Snapshot.Claims, claim)
	}
	return nil
}

// pullUnder returns the newest candidate that was opened under a claim, or 0.
func (f *Observation) pullUnder(held observe.HeldClaim, made time.Time) int {
	for i, c := range f.Snapshot.Candidates {
		later := c.Ended.IsZero() || !c.Opened.Before(made)
		if held.Own != nil {
			later = c.Number > held.Own.After && len(held.Candidates) > 0 && held.Candidates[0].ID == f.candidateIDs[i]
		}
		if later && family.HashIn(f.candidateIDs[i]) == held.FamilyHash {
			return c.Number
		}
	}
	return 0
}

// nameOf finds the family, or the single config, whose name has a hash. It returns "" if there is none.
func (f *Observation) nameOf(hash string) string {
	if f.names == nil {
		f.names = map[string]string{}
		for _, g := range f.groups {
			f.names[family.Hash(g.Name)] = g.Name
			for _, key := range g.Keys {
				f.names[family.Hash(g.File+":"+key)] = g.File + ":" + key
			}
		}
	}
	return f.names[hash]
}

// splitName takes "FILE:KEY,KEY" apart.
func splitName(name string) (file string, keys []string) {
	file, list, _ := strings.Cut(name, ":")
	return file, slices.DeleteFunc(strings.Split(list, ","), func(key string) bool { return key == "" })
}
