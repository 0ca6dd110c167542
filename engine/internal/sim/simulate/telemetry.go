package simulate

import (
	"net/http"
	"net/http/httptest"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/dashboardsim"
)

// telemetry is the dashboard, whose capacity endpoint is down while the scenario says so.
type telemetry struct{ *world }

func (t telemetry) RoundTrip(request *http.Request) (*http.Response, error) {
	t.mu.Lock()
	silent := t.silent
	t.mu.Unlock()
	if !silent || request.URL.Path != dashboardsim.CapacityPath {
		return t.board.RoundTrip(request)
	}
	answer := httptest.NewRecorder()
	answer.WriteHeader(http.StatusServiceUnavailable)
	return answer.Result(), nil
}

func (w *world) setCapacity(capacity string) {
	w.board.SetFull(capacity == snapshot.CapacityNone)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.silent = capacity == snapshot.CapacityUnknown
}
