package httpretry_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
)

var start = time.Date(2026, time.November, 2, 0, 0, 0, 0, time.UTC)

type answer struct {
	status int // 0 is a network error
	header map[string]string
	body   string
}

// script plays the server and the clock. Once its answers run out it says 200.
type script struct {
	answers []answer
	bodies  []string
	waits   []time.Duration
}

func (*script) Now() time.Time { return start }

func (s *script) Sleep(ctx context.Context, d time.Duration) error {
	s.waits = append(s.waits, d)
	return ctx.Err()
}

func (s *script) RoundTrip(req *http.Request) (*http.Response, error) {
	body, _ := io.ReadAll(req.Body)
	next := answer{status: http.StatusOK}
	if len(s.bodies) < len(s.answers) {
		next = s.answers[len(s.bodies)]
	}
	s.bodies = append(s.bodies, string(body))
	if next.status == 0 {
		return nil, errors.New("connection reset")
	}
	recorder := httptest.NewRecorder()
	for name, value := range next.header {
		recorder.Header().Set(name, value)
	}
	recorder.WriteHeader(next.status)
	_, _ = recorder.WriteString(next.body)
	return recorder.Result(), nil
}

func (s *script) send(ctx context.Context, t *testing.T, method string) answer {
	t.Helper()
	req, _ := http.NewRequestWithContext(ctx, method, "http://127.0.0.1/", strings.NewReader("question"))
	resp, err := (&httpretry.Transport{Base: s, Clock: s}).RoundTrip(req)
	if err != nil {
		return answer{}
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(resp.Body)
	return answer{status: resp.StatusCode, body: string(body)}
}

func exhausted(status int, reset time.Duration) answer {
	return answer{status: status, header: map[string]string{
		"X-Ratelimit-Remaining": "0", "X-Ratelimit-Reset": strconv.FormatInt(start.Add(reset).Unix(), 10),
	}}
}

func TestReadsWaitAsLongAsTheAnswerAsks(t *testing.T) {
	const ms, s = time.Millisecond, time.Second
	skewed := exhausted(403, time.Hour)
	skewed.header["Date"] = start.Add(time.Hour - 10*s).Format(http.TimeFormat)
	secondary := answer{status: 403, body: `{"message":"You have exceeded a secondary rate limit"}`}
	retryAfter := func(status int, value string) []answer {
		return []answer{{status: status, header: map[string]string{"Retry-After": value}}}
	}
	for name, c := range map[string]struct {
		answers []answer
		status  int
		waits   []time.Duration
	}{
		"server and network errors": {[]answer{{status: 502}, {}, {status: 503}}, 200, []time.Duration{500 * ms, s, 2 * s}},
		"four attempts at most":     {slices.Repeat([]answer{{status: 500}}, 9), 500, []time.Duration{500 * ms, s, 2 * s}},
		"not found":                 {[]answer{{status: 404}}, 404, nil},
		"no permission":             {[]answer{{status: 403, body: "Resource not accessible"}}, 403, nil},
		"primary as 403":            {[]answer{exhausted(403, 90*s)}, 200, []time.Duration{91 * s}},
		"primary as 429":            {[]answer{exhausted(429, 90*s)}, 200, []time.Duration{91 * s}},
		"primary by server's clock": {[]answer{skewed}, 200, []time.Duration{11 * s}},
		"primary beyond the budget": {[]answer{exhausted(403, time.Hour)}, 403, nil},
		"retry-after in seconds":    {retryAfter(403, "7"), 200, []time.Duration{7 * s}},
		"retry-after as a date":     {retryAfter(503, start.Add(20*s).Format(http.TimeFormat)), 200, []time.Duration{20 * s}},
		"retry-after of nonsense":   {retryAfter(429, "-1"), 200, []time.Duration{60 * s}},
		"secondary backs off":       {slices.Repeat([]answer{secondary}, 3), 403, []time.Duration{60 * s, 120 * s}},
	} {
		t.Run(name, func(t *testing.T) {
			server := &script{answers: c.answers}
			if got := server.send(t.Context(), t, http.MethodGet); got.status != c.status || !slices.Equal(server.waits, c.waits) {
				t.Errorf("status %d after waits %v, want %d after %v", got.status, server.waits, c.status, c.waits)
			}
		})
	}
}

func TestWritesAreSentOnce(t *testing.T) {
	for _, method := range []string{http.MethodPost, http.MethodPatch, http.MethodPut, http.MethodDelete} {
		for _, first := range []answer{{}, {status: 502}, exhausted(403, time.Second)} {
			server := &script{answers: []answer{first}}
			if got := server.send(t.Context(), t, method); got.status != first.status || len(server.bodies) != 1 {
				t.Errorf("%s answered %d was sent %d times and gave %d", method, first.status, len(server.bodies), got.status)
			}
		}
	}
}

func TestAMarkedPostIsRepeatedWithItsBody(t *testing.T) {
	server := &script{answers: []answer{{status: 502}}}
	server.send(httpretry.AsRead(t.Context()), t, http.MethodPost)
	if want := []string{"question", "question"}; !slices.Equal(server.bodies, want) {
		t.Errorf("sent %q, want %q", server.bodies, want)
	}
}

func TestLookingForALimitLeavesTheBodyWhole(t *testing.T) {
	body := strings.Repeat("no ", 5000)
	server := &script{answers: []answer{{status: 403, body: body}}}
	if got := server.send(t.Context(), t, http.MethodGet); got.body != body {
		t.Errorf("read %d bytes of %d", len(got.body), len(body))
	}
}

func TestCancellingEndsTheWait(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := (httpretry.SystemClock{}).Sleep(ctx, time.Hour); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestASilentServerTimesOut(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	defer server.Close()
	clock := &script{}
	req, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL, http.NoBody)
	resp, err := (&httpretry.Transport{Clock: clock, Attempts: 2, Timeout: 20 * time.Millisecond}).RoundTrip(req)
	if err == nil {
		resp.Body.Close()
	}
	if !errors.Is(err, context.DeadlineExceeded) || len(clock.waits) != 1 {
		t.Errorf("got %v after %d waits", err, len(clock.waits))
	}
}
