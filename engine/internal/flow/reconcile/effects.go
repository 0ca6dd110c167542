package reconcile

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/act"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/notice"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe"
)

// say returns, and outside a dry run carries out, those of a decision's effects that do not hold yet.
// They come before its steps, after which the rule may not win again. One that is refused does not hold the action up.
func (r Reconciler) say(ctx context.Context, s snapshot.Snapshot, d decision.Decision) ([]notice.Write, error) {
	if len(d.Effects) == 0 || d.Withheld != "" || s.Candidate == nil {
		return nil, nil
	}
	accounts := []string{r.Observer.Settings.Bot}
	standing, err := observe.Standing(ctx, r.Observer.GitHub, s.Pull.Number, accounts, d.Effects)
	if err != nil || standing.Head != s.Pull.Head {
		return nil, err
	}
	writes, _ := standing.Pending(d.Effects)
	if r.Actor == nil {
		return writes, nil
	}
	speaker := act.Speaker{API: r.Actor.API, Pull: s.Pull.Number, Accounts: accounts}
	return writes, speaker.Apply(ctx, writes)
}
