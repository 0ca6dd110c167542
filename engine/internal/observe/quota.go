package observe

import (
	"errors"
	"fmt"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// ErrFewCallsLeft means that the rate limit is nearly spent. Upstream's bot shares the account, and needs the rest.
var ErrFewCallsLeft = errors.New("stopped early")

// checkQuota fails when too few calls are left. It is asked only between actions, so none is left half done.
func (o *Observer) checkQuota() error {
	if err := o.loadLimits(); err != nil {
		return err
	}
	quota, reserve := o.GitHub.Quota(), o.limits.MinCallsLeft
	if quota == nil || !o.Clock.Now().Before(quota.Reset) {
		return nil
	}
	// Without a token the whole limit is smaller than the reserve.
	if quota.Limit > 0 {
		reserve = min(reserve, quota.Limit/4)
	}
	if quota.Left >= reserve {
		return nil
	}
	text := o.Policy.Text("lifecycle.few-calls-left", i18n.Values{"left": quota.Left, "reserve": reserve, "reset": quota.Reset.UTC().Format(time.RFC3339)})
	return fmt.Errorf("%w: %s %s", ErrFewCallsLeft, text.En, text.Zh)
}
