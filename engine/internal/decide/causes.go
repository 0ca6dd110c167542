package decide

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// withCauses returns a copy of the runs in which each failure is what this policy makes of its matches.
func withCauses(ctx context.Context, p *policy.Policy, runs []snapshot.Run) (_ []snapshot.Run, err error) {
	runs = slices.Clone(runs)
	for i := range runs {
		jobs := slices.Clone(runs[i].Jobs)
		for j, job := range jobs {
			if job.Failure == nil {
				continue
			}
			if jobs[j].Failure, err = pickCause(ctx, p, *job.Failure); err != nil {
				return nil, err
			}
		}
		runs[i].Jobs = jobs
	}
	return runs, nil
}

func pickCause(ctx context.Context, p *policy.Policy, failure snapshot.Failure) (*snapshot.Failure, error) {
	if matches := failure.Matches; len(matches) > 0 {
		failure = snapshot.Failure{}
		if err := p.Eval(ctx, "data.klaud.classify.answer", map[string][]snapshot.Match{"matches": matches}, &failure); err != nil {
			return nil, err
		}
	}
	// Comments and explain quote the excerpt, and their readers must not take a guess for the cause.
	if failure.Confident != nil && !*failure.Confident && failure.Class != "unknown" && failure.Excerpt != "" {
		doubt := p.Text("lifecycle.failure-unsure", i18n.Values{"class": failure.Class})
		failure.Excerpt += "\n" + doubt.En + "\n" + doubt.In(i18n.Chinese)
	}
	return &failure, nil
}
