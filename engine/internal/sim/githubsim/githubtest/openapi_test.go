package githubtest_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

type complaints struct {
	testing.TB

	text string
}

func (c *complaints) Errorf(format string, args ...any) { c.text += fmt.Sprintf(format, args...) }

type emptyAnswer struct{}

func (emptyAnswer) RoundTrip(*http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	recorder.Header().Set("Content-Type", "application/json")
	_, _ = recorder.WriteString("{}")
	return recorder.Result(), nil
}

func TestBadTrafficIsCaught(t *testing.T) {
	if !githubtest.HasDescription() {
		t.Skip("GitHub's OpenAPI description is not beside the checkout")
	}
	for route, want := range map[string]string{
		"GET /repos/o/r/pulls/1":      "is missing",
		"GET /repos/o/r/nonsense":     "no matching operation",
		"POST /repos/o/r/statuses/ab": "request:",
	} {
		method, path, _ := strings.Cut(route, " ")
		req := httptest.NewRequestWithContext(t.Context(), method, path, strings.NewReader(`{"state":"green"}`))
		req.Header.Set("Content-Type", "application/json")
		heard := &complaints{TB: t}
		if resp, err := githubtest.Checked(heard, emptyAnswer{}).RoundTrip(req); err == nil {
			resp.Body.Close()
		}
		if !strings.Contains(heard.text, want) {
			t.Errorf("%s: heard %q, want %q", route, heard.text, want)
		}
	}
}
