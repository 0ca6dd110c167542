package githubsim

import (
	"net/http"
	"slices"
	"strconv"
	"time"
)

// Call is one request that the Server received.
type Call struct {
	// N counts calls from 1.
	N      int
	Method string
	// Path is the URL's, without the query and without /repos/OWNER/NAME.
	Path  string
	Login string
	// Download is a fetch from storage, which is no API call.
	Download bool
}

// Fault is a way for a call to go wrong.
type Fault int

// The faults. "Before" leaves the state alone; "after" lets the call land and hides that it did.
const (
	NoFault        Fault = iota
	FailBefore           // 502
	FailAfter            // 502
	DropBefore           // the connection breaks
	DropAfter            // the connection breaks
	Refuse               // 403, a missing permission
	PrimaryLimit         // 403 with a reset in a minute
	SecondaryLimit       // 429 with a retry-after of half a minute
)

// Intercept has decide choose each later call's fault; nil ends that. It runs before the call and
// may use the Server, so it can also make a Person act between two calls of a client.
func (s *Server) Intercept(decide func(Call) Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = decide
}

// FailCall makes the nth call from now go wrong, and no other. A client repeats a read, so to
// stop one for good use Intercept.
func (s *Server) FailCall(n int, fault Fault) {
	n += len(s.Calls())
	s.Intercept(func(c Call) Fault {
		if c.N == n {
			return fault
		}
		return NoFault
	})
}

// Calls returns every call so far.
func (s *Server) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

func (s *Server) admit(call Call) Fault {
	s.mu.Lock()
	call.N = len(s.calls) + 1
	s.calls = append(s.calls, call)
	decide := s.intercept
	s.mu.Unlock()
	if decide == nil {
		return NoFault
	}
	return decide(call)
}

// refusal returns the answer that the fault gives in place of the real one.
func (f Fault) refusal(now time.Time) *refusal {
	switch f {
	case Refuse:
		return errNoPermission
	case PrimaryLimit:
		return primaryLimit(now.Add(time.Minute))
	case SecondaryLimit:
		return &refusal{
			status: http.StatusTooManyRequests, message: "You have exceeded a secondary rate limit.",
			header: map[string]string{"Retry-After": "30"},
		}
	default:
		return &refusal{status: http.StatusBadGateway, message: "Server Error"}
	}
}

func primaryLimit(reset time.Time) *refusal {
	return &refusal{status: http.StatusForbidden, message: "API rate limit exceeded", header: quotaHeader(0, reset)}
}

func quotaHeader(remaining int, reset time.Time) map[string]string {
	return map[string]string{
		"X-Ratelimit-Remaining": strconv.Itoa(remaining),
		"X-Ratelimit-Reset":     strconv.FormatInt(reset.Unix(), 10),
	}
}

// quota is what an account has used of its hour.
type quota struct {
	used  int
	reset time.Time
}

func (s *Server) spendQuota(login string, header http.Header) *refusal {
	if s.options.HourlyLimit == 0 {
		return nil
	}
	q := s.quotas[login]
	if q == nil || !q.reset.After(s.now) {
		q = &quota{reset: s.now.Add(time.Hour)}
		s.quotas[login] = q
	}
	if q.used >= s.options.HourlyLimit {
		return primaryLimit(q.reset)
	}
	q.used++
	header.Set("X-Ratelimit-Limit", strconv.Itoa(s.options.HourlyLimit))
	for name, value := range quotaHeader(s.options.HourlyLimit-q.used, q.reset) {
		header.Set(name, value)
	}
	return nil
}
