package githubapi

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/google/go-github/v66/github"
)

// Every failed read is ErrUnobserved. Every failed write is exactly one of ErrRefused,
// ErrRateLimited and ErrOutcomeUnknown. The others add detail. Test them with errors.Is.
var (
	// ErrUnobserved is a read that gave no answer. It is evidence of nothing.
	ErrUnobserved = errors.New("could not observe")
	// ErrRefused is a write that did not land, and would be refused again as things stand.
	ErrRefused = errors.New("refused")
	// ErrRateLimited is a call that did not land and may work later.
	ErrRateLimited = errors.New("rate limited")
	// ErrOutcomeUnknown is a write that may have landed: read before trying it again.
	ErrOutcomeUnknown = errors.New("outcome unknown")
	// ErrNotFound is a 404, which can also mean that the token has no access.
	ErrNotFound = errors.New("not found")
	// ErrExpired is a log or artifact that GitHub no longer keeps.
	ErrExpired = errors.New("expired")
	// ErrTooLarge is an answer that GitHub cuts short.
	ErrTooLarge = errors.New("too large")
)

var errIncomplete = errors.New("the answer is not what GitHub sends")

// Error is a failed call.
type Error struct {
	// Op says what was attempted, such as "read pull request 7".
	Op string
	// Status is the HTTP status, or 0 without a response.
	Status int
	// Message is the server's explanation or the network's. It is untrusted text.
	Message string

	kind   error
	causes []error
}

func (e *Error) Error() string {
	detail := e.Message
	if e.Status != 0 {
		detail = fmt.Sprintf("%s (HTTP %d)", detail, e.Status)
	}
	return fmt.Sprintf("%s: %v: %s", e.Op, e.kind, detail)
}

// Unwrap lets errors.Is find the kinds above.
func (e *Error) Unwrap() []error { return append([]error{e.kind}, e.causes...) }

// describe gathers what reads and writes have in common.
func describe(op string, err error) *Error {
	// A download's address is signed, so addresses stay out of messages.
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	failure := &Error{Op: op, Message: err.Error(), causes: []error{err}}
	answer, ok := errors.AsType[*github.ErrorResponse](err)
	if !ok {
		return failure
	}
	failure.Status = answer.Response.StatusCode
	messages := []string{answer.Message}
	for _, detail := range answer.Errors {
		messages = append(messages, detail.Message)
	}
	if messages = slices.DeleteFunc(messages, func(m string) bool { return m == "" }); len(messages) == 0 {
		messages = []string{http.StatusText(failure.Status)}
	}
	failure.Message = strings.Join(messages, ": ")
	switch failure.Status {
	case http.StatusNotFound:
		failure.causes = append(failure.causes, ErrNotFound)
	case http.StatusGone:
		failure.causes = append(failure.causes, ErrExpired)
	}
	return failure
}

func readError(op string, err error) error {
	if err == nil {
		return nil
	}
	failure := describe(op, err)
	failure.kind = ErrUnobserved
	return failure
}

func writeError(op string, err error) error {
	if _, accepted := errors.AsType[*github.AcceptedError](err); err == nil || accepted {
		return nil
	}
	failure := describe(op, err)
	_, rejected := errors.AsType[graphQLRefusal](err)
	switch {
	case errors.Is(err, ErrRateLimited):
		failure.kind = ErrRateLimited
	case rejected, failure.Status >= 300 && failure.Status < 500 && failure.Status != http.StatusRequestTimeout:
		failure.kind = ErrRefused
	default:
		failure.kind = ErrOutcomeUnknown
	}
	return failure
}

// refusedWith reports whether err is GitHub's answer with this status and these words.
func refusedWith(err error, status int, words string) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Status == status && strings.Contains(failure.Message, words)
}
