// Package httpretry repeats reads that failed for a passing reason and waits out rate limits.
//
// It never repeats a write. After a timeout a write may have landed, and after a long wait the
// state that justified it may be gone, so only its caller can decide.
package httpretry

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"time"
)

const (
	defaultAttempts = 4
	defaultMaxWait  = 5 * time.Minute
	defaultTimeout  = time.Minute
	firstBackoff    = 500 * time.Millisecond
)

// Transport is an http.RoundTripper that retries reads. The zero value is ready to use.
type Transport struct {
	// Base sends each attempt. The default is http.DefaultTransport.
	Base http.RoundTripper
	// Clock does the waiting. The default is SystemClock.
	Clock Clock
	// Attempts bounds the tries for one read, counting the first. The default is 4.
	Attempts int
	// MaxWait bounds the total wait for one read; a limit that lasts longer is returned at once.
	// The default is five minutes.
	MaxWait time.Duration
	// Timeout bounds one attempt, its body included. The default is one minute.
	Timeout time.Duration
	// TimeoutIsFinal does not repeat an attempt that timed out.
	TimeoutIsFinal bool
	// UnstatedWait is the first wait after a rate limit that names none. The default is GitHub's minute.
	UnstatedWait time.Duration
}

type readKey struct{}

// AsRead marks requests made with the returned context as reads whatever their method,
// which a GraphQL query needs.
func AsRead(ctx context.Context) context.Context {
	return context.WithValue(ctx, readKey{}, true)
}

// RoundTrip sends req. When it gives up, it returns the last response or error unchanged.
func (t *Transport) RoundTrip(req *http.Request) (*http.Response, error) {
	clock := cmp.Or[Clock](t.Clock, SystemClock{})
	budget := cmp.Or(t.MaxWait, defaultMaxWait)
	for attempt := 1; ; attempt++ {
		resp, err := t.send(req, attempt)
		if !isRead(req) || attempt >= cmp.Or(t.Attempts, defaultAttempts) || req.Context().Err() != nil {
			return resp, err
		}
		wait, again := t.pause(resp, attempt, clock.Now())
		if !again || wait > budget || t.TimeoutIsFinal && errors.Is(err, context.DeadlineExceeded) {
			return resp, err
		}
		if resp != nil {
			_ = resp.Body.Close()
		}
		budget -= wait
		if err := clock.Sleep(req.Context(), wait); err != nil {
			return nil, err
		}
	}
}

func (t *Transport) send(req *http.Request, attempt int) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(req.Context(), cmp.Or(t.Timeout, defaultTimeout))
	req = req.WithContext(ctx)
	if attempt > 1 && req.GetBody != nil {
		body, err := req.GetBody()
		if err != nil {
			cancel()
			return nil, err
		}
		req.Body = body
	}
	resp, err := cmp.Or(t.Base, http.DefaultTransport).RoundTrip(req)
	if err != nil {
		cancel()
		return nil, err
	}
	resp.Body = timedBody{resp.Body, cancel}
	return resp, nil
}

func isRead(req *http.Request) bool {
	return req.Method == http.MethodGet || req.Method == http.MethodHead || req.Context().Value(readKey{}) != nil
}

// pause says whether another attempt could help, and after how long. A nil resp is a network error.
func (t *Transport) pause(resp *http.Response, attempt int, now time.Time) (time.Duration, bool) {
	backoff := firstBackoff << (attempt - 1)
	if resp == nil {
		return backoff, true
	}
	if wait, limited := RateLimited(resp, now); limited {
		if wait == unstatedWait && (t.UnstatedWait == 0 || resp.Header.Get("Retry-After") == "") {
			wait = cmp.Or(t.UnstatedWait, wait) << (attempt - 1)
		}
		return max(wait, backoff), true
	}
	switch resp.StatusCode {
	case http.StatusRequestTimeout, http.StatusInternalServerError, http.StatusBadGateway,
		http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		wait, _ := retryAfter(resp.Header, now)
		return max(wait, backoff), true
	default:
		return 0, false
	}
}

// timedBody keeps an attempt's deadline running until its body is closed.
type timedBody struct {
	io.ReadCloser
	cancel context.CancelFunc
}

func (b timedBody) Close() error {
	defer b.cancel()
	return b.ReadCloser.Close()
}
