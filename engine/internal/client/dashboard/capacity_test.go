package dashboard_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
)

const key = "private-key-1234"

// The test's clock stands at 12:00:00.
func TestTelemetryKeepsWhatIsMissingApartFromZero(t *testing.T) {
	const head = `{"kind":"k","available":true,`
	for snapshot, want := range map[string]string{
		`"stalled":false,"packingMetrics":[{"clusterLabel":"a","schedulableNodes":9,"allocatedNodes":0}],"queue":[]`: head +
			`"stalled":false,"answer_age_seconds":120,"snapshot_age_seconds":300,"clusters":[{"label":"a","schedulable":9,"allocated":0}],"queue":[]}`,
		`"packingMetrics":[{"clusterLabel":"a"}],"queue":null`: head +
			`"answer_age_seconds":120,"snapshot_age_seconds":300,"clusters":[{"label":"a"}]}`,
		`"queue":[{"name":"x","clusterIds":["a"],"nodeCount":null,"runnerName":null,"queuedAt":"2026-10-02T10:30:00Z"},{"nodeCount":2,"runnerName":"n"}]`: head +
			`"answer_age_seconds":120,"snapshot_age_seconds":300,"clusters":[],"queue":[` +
			`{"name":"x","clusters":["a"],"nodes":0,"waiting":true,"age_hours":1.5},{"name":"","clusters":[],"nodes":2,"waiting":false,"age_hours":0}]}`,
	} {
		got := testkit.Must(serve(t, key, func(w http.ResponseWriter, r *http.Request) {
			testkit.Equal(t, "authorization", r.Header.Get("Authorization"), "Bearer "+key)
			_, _ = fmt.Fprintf(w, `{"kind":"k","generatedAt":"2026-10-02T11:58:00Z","data":{"available":true,"snapshot":{"snapshotAt":"2026-10-02T11:55:00Z",%s}}}`, snapshot)
		}).Telemetry(t.Context()))
		testkit.Equal(t, snapshot, string(testkit.Must(json.Marshal(got))), want)
	}
}

func TestTelemetryFailuresStayPrivate(t *testing.T) {
	for want, handler := range map[string]http.HandlerFunc{
		"HTTP 401": func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, "private, for "+key, http.StatusUnauthorized)
		},
		"malformed": func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, `{"generatedAt":"private"}`) },
		"redirects": func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/moved" {
				t.Error("the redirect was followed")
			}
			http.Redirect(w, r, "/moved", http.StatusFound)
		},
	} {
		_, err := serve(t, key, handler).Telemetry(t.Context())
		testkit.Is(t, err, dashboard.ErrUnobserved)
		if text := fmt.Sprint(err); !strings.Contains(text, want) || strings.Contains(text, "private") {
			t.Errorf("%s: got %s", want, text)
		}
	}
}
