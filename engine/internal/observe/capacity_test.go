package observe

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/sweep"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim/githubtest"
)

func TestARecentReadingSparesTheWaitForASecond(t *testing.T) {
	github := githubtest.New(t, githubsim.Options{})
	allocated := make(chan int, 2)
	scheduler := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		select {
		case nodes := <-allocated:
			fmt.Fprintf(w, `{"kind": "inferencex.status.scheduler", "generatedAt": %[1]q, "data": {"available": true, "snapshot": {
				"snapshotAt": %[1]q, "stalled": false, "queue": [],
				"packingMetrics": [{"clusterLabel": "cluster:a", "schedulableNodes": 4, "allocatedNodes": %[2]d}]}}}`,
				github.Now().Format(time.RFC3339), nodes)
		default:
			w.WriteHeader(http.StatusNotFound)
		}
	}))
	defer scheduler.Close()
	config := dashboard.Config{URL: scheduler.URL, CapacityURL: scheduler.URL, Key: "key", Clock: github}
	o := observerOf(t, github, nil)
	o.Sweeps = &sweep.Reader{Dashboard: testkit.Must(dashboard.New(config, dashboard.Settings{}))}

	for _, look := range []struct {
		name         string
		after, waits time.Duration
		allocated    []int
		want         string
	}{
		{"the first look", 0, betweenReadings, []int{4, 4}, snapshot.CapacityNone},
		{"the next", 0, 0, []int{4}, snapshot.CapacityNone},
		{"room is seen at once", 0, 0, []int{1}, snapshot.CapacityFree},
		{"an old reading confirms nothing", shareFor, betweenReadings, []int{4, 1}, snapshot.CapacityFree},
		{"nor does one that differs", 0, betweenReadings, nil, snapshot.CapacityUnknown},
		{"doubt is confirmed too", 0, 0, nil, snapshot.CapacityUnknown},
	} {
		github.Advance(look.after)
		for _, nodes := range look.allocated {
			allocated <- nodes
		}
		began := github.Now()
		testkit.Equal(t, look.name, testkit.Must(o.capacity(t.Context(), []dashboard.Need{{Runner: "cluster:a"}})), look.want)
		testkit.Equal(t, look.name+": waits", github.Now().Sub(began), look.waits)
	}
}
