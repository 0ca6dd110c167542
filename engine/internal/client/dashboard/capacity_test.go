package dashboard_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
)

const (
	key = "private-key-1234"

	// roomForFour is as old as it may be at 12:00:00.
	roomForFour = `{"kind":"inferencex.status.scheduler","generatedAt":"2026-10-02T11:58:00Z","data":{"available":true,"snapshot":{
		"snapshotAt":"2026-10-02T11:55:00Z","stalled":false,"queue":[],"packingMetrics":[
		{"clusterLabel":"cluster:h200-a","schedulableNodes":10,"allocatedNodes":6},
		{"clusterLabel":"cluster:h200-b","schedulableNodes":10,"allocatedNodes":10}]}}}`
)

func queued(name, cluster, runner, nodes, at string) string {
	return fmt.Sprintf(`"queue":[{"name":%q,"clusterIds":[%q],"runnerName":%s,"nodeCount":%s,"queuedAt":"2026-10-02T%sZ"}]`, name, cluster, runner, nodes, at)
}

func TestCapacity(t *testing.T) {
	const a, b, ours, empty = "cluster:h200-a", "cluster:h200-b", "agentic / klaud | p3", `"queue":[]`
	nodes := func(n int) []dashboard.Need { return []dashboard.Need{{Runner: a, Nodes: n}} }
	for name, c := range map[string]struct {
		old, replacement string
		needs            []dashboard.Need
		free             bool
	}{
		"just fits":                 {needs: nodes(4), free: true},
		"one node short":            {needs: nodes(5)},
		"claimed nodes":             {needs: []dashboard.Need{{Runner: a, Nodes: 2, Claimed: 3}}},
		"every cluster must fit":    {needs: []dashboard.Need{{Runner: a}, {Runner: b}}},
		"any cluster of a GPU type": {needs: []dashboard.Need{{Runner: "h200"}}, free: true},
		"an unknown cluster":        {needs: []dashboard.Need{{Runner: "cluster:h200-c"}}},
		"an old answer":             {"11:58:00", "11:57:59", nodes(1), false},
		"an old snapshot":           {"11:55:00", "11:54:59", nodes(1), false},
		"a little skew":             {"11:58:00", "12:00:05", nodes(1), true},
		"too much skew":             {"11:58:00", "12:00:06", nodes(1), false},
		"stalled":                   {`"stalled":false`, `"stalled":true`, nodes(1), false},
		"unavailable":               {`"available":true`, `"available":false`, nodes(1), false},
		"another kind":              {"scheduler", "clusters", nodes(1), false},
		"a missing count":           {`,"allocatedNodes":6`, "", nodes(1), false},
		"a missing queue":           {empty, `"queue":null`, nodes(1), false},
		"malformed":                 {`"allocatedNodes":10`, `"allocatedNodes":"ten"`, nodes(1), false},
		"our job takes a node":      {empty, queued(ours, a, "null", "null", "11:00:00"), nodes(4), false},
		"and leaves the rest":       {empty, queued(ours, a, "null", "null", "06:00:00"), nodes(3), true},
		"it has waited too long":    {empty, queued(ours, a, "null", "null", "05:59:59"), nodes(1), false},
		"claims count it once":      {empty, queued(ours, a, "null", "2", "11:00:00"), []dashboard.Need{{Runner: a, Nodes: 2, Claimed: 2}}, true},
		"another's job waits":       {empty, queued("agentic / p3", a, "null", "1", "11:00:00"), nodes(1), false},
		"another's job runs":        {empty, queued("agentic / p3", a, `"node-1"`, "1", "11:00:00"), nodes(4), true},
		"it waits elsewhere":        {empty, queued("agentic / p3", b, "null", "1", "11:00:00"), nodes(4), true},
	} {
		got, err := serve(t, key, func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") == "Bearer "+key {
				_, _ = fmt.Fprint(w, strings.Replace(roomForFour, c.old, c.replacement, 1))
			}
		}).Capacity(t.Context(), c.needs)
		if want := map[bool]dashboard.Capacity{true: dashboard.Free, false: dashboard.None}[c.free]; got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestNoneTakesTwoReadingsAndFailuresStayPrivate(t *testing.T) {
	for readings, want := range map[string]dashboard.Capacity{
		"free":           dashboard.Free,
		"full free":      dashboard.Free,
		"denied free":    dashboard.Free,
		"full full":      dashboard.None,
		"full denied":    dashboard.Unconfigured,
		"denied full":    dashboard.Unconfigured,
		"moved moved":    dashboard.Unconfigured,
		"denied denied ": dashboard.Unconfigured,
	} {
		left := strings.Fields(readings)
		got, err := serve(t, key, func(w http.ResponseWriter, r *http.Request) {
			if len(left) == 0 || r.URL.Path == "/moved" {
				t.Errorf("%s: a further request, to %s", readings, r.URL.Path)
				return
			}
			switch left[0] {
			case "free":
				_, _ = fmt.Fprint(w, roomForFour)
			case "denied":
				http.Error(w, "allocatedNodes, for "+key, http.StatusUnauthorized)
			case "moved":
				http.Redirect(w, r, "/moved", http.StatusFound)
			}
			left = left[1:]
		}).Capacity(t.Context(), []dashboard.Need{{Runner: "h200"}})
		if got != want || len(left) > 0 || errors.Is(err, dashboard.ErrUnobserved) != (want == dashboard.Unconfigured) {
			t.Errorf("%s: got %q, %v", readings, got, err)
		}
		if text := fmt.Sprint(err); strings.Contains(text, key) || strings.Contains(text, "allocated") {
			t.Errorf("%s: the error leaks: %s", readings, text)
		}
	}
}

func TestWithoutAKeyNothingIsAsked(t *testing.T) {
	client := serve(t, "", func(http.ResponseWriter, *http.Request) { t.Error("a request") })
	if got, err := client.Capacity(t.Context(), nil); got != dashboard.Unconfigured || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
