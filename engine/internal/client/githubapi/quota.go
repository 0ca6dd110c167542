package githubapi

import (
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
)

// Quota is the account's primary rate limit, as of GitHub's latest answer.
type Quota struct {
	// Limit is 0 if GitHub did not say.
	Limit, Left int
	// Reset is when the limit starts anew, by our clock.
	Reset time.Time
}

// Quota returns the rate limit, or nil before any answer has stated it. It makes no call.
func (r *Reader) Quota() *Quota { return r.quota.Load() }

// noteQuota keeps what an answer says about the REST limit. GraphQL has a limit of its own.
func noteQuota(latest *atomic.Pointer[Quota], header http.Header, now time.Time) {
	left, err := strconv.Atoi(header.Get("X-Ratelimit-Remaining"))
	if resource := header.Get("X-Ratelimit-Resource"); err != nil || resource != "" && resource != "core" {
		return
	}
	limit, _ := strconv.Atoi(header.Get("X-Ratelimit-Limit")) // 0 when absent
	latest.Store(&Quota{Limit: limit, Left: left, Reset: now.Add(httpretry.UntilReset(header, now))})
}
