package policy

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
)

func TestTheTimeLimitGrowsWithTheInput(t *testing.T) {
	for values, want := range map[int]time.Duration{0: 10 * time.Second, 40_000: 12 * time.Second} {
		input := testkit.Must(Value(make([]int, values)))
		synctest.Test(t, func(t *testing.T) {
			start := time.Now() // The clock is simulated.
			ctx, cancel := withTimeLimit(t.Context(), input)
			defer cancel()
			<-ctx.Done()
			testkit.Equal(t, "the limit", time.Since(start), want)
		})
	}
}
