package dashboard

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// betweenReadings gives a stale view of the scheduler time to refresh.
const betweenReadings = 15 * time.Second

// Capacity is all that leaves the telemetry, whose values are private.
type Capacity string

// The answers of [Client.Capacity].
const (
	Unconfigured Capacity = ""
	Free         Capacity = "free"
	None         Capacity = "none"
)

// CapacitySettings is the setting results.capacity.
type CapacitySettings struct {
	MaxAnswerAgeSeconds   float64 `json:"max_answer_age_seconds"`
	MaxSnapshotAgeSeconds float64 `json:"max_snapshot_age_seconds"`
	ClockSkewSeconds      float64 `json:"clock_skew_seconds"`
	MaxWaitHours          float64 `json:"max_wait_hours"`
	BotJobMarker          string  `json:"bot_job_marker"`
	YieldToOthers         bool    `json:"yield_to_others"`
}

// Need is what a family asks of one runner label.
type Need struct {
	// Runner names a cluster, or a GPU type that any of its clusters can serve.
	Runner string
	// Nodes is the size of the largest job; 0 counts as 1.
	Nodes int
	// Claimed is the nodes that other candidates' sweeps will take.
	Claimed int
}

// Capacity says whether every need can be met, and [None] only when two
// readings in a row agree. Stale, stalled or malformed telemetry is no
// capacity; no answer at all is [ErrUnobserved].
func (c *Client) Capacity(ctx context.Context, needs []Need) (Capacity, error) {
	if c.config.Key == "" {
		return Unconfigured, nil
	}
	first, firstErr := c.reading(ctx, needs)
	if first {
		return Free, nil
	}
	if err := c.config.Clock.Sleep(ctx, betweenReadings); err != nil {
		return Unconfigured, err
	}
	second, err := c.reading(ctx, needs)
	switch {
	case second:
		return Free, nil
	case err == nil && firstErr == nil:
		return None, nil
	case err == nil:
		err = firstErr
	}
	return Unconfigured, fmt.Errorf("%w: capacity telemetry: %w", ErrUnobserved, err)
}

func (c *Client) reading(ctx context.Context, needs []Need) (free bool, err error) {
	private := *c.http
	private.CheckRedirect = func(*http.Request, []*http.Request) error {
		return errors.New("it redirects, and the key is not sent after a redirect")
	}
	data, err := fetch(ctx, &private, c.config.CapacityURL, http.Header{"Authorization": {"Bearer " + c.config.Key}})
	if err != nil {
		return false, err
	}
	// A decoding error could quote a private value, so it is not kept.
	var status schedulerStatus
	decoded := json.Unmarshal(data, &status) == nil
	view := schedulerView{status, c.settings.Capacity, c.config.Clock.Now()}
	return decoded && view.fresh() && !slices.ContainsFunc(needs, func(n Need) bool { return !view.meets(n) }), nil
}

type schedulerStatus struct {
	Kind        string    `json:"kind"`
	GeneratedAt time.Time `json:"generatedAt"`
	Data        struct {
		Available bool `json:"available"`
		Snapshot  struct {
			At       time.Time   `json:"snapshotAt"`
			Stalled  *bool       `json:"stalled"`
			Clusters []cluster   `json:"packingMetrics"`
			Queue    []queuedJob `json:"queue"`
		} `json:"snapshot"`
	} `json:"data"`
}

type cluster struct {
	Label       string `json:"clusterLabel"`
	Schedulable *int32 `json:"schedulableNodes"`
	Allocated   *int32 `json:"allocatedNodes"`
}

type queuedJob struct {
	Name     string    `json:"name"`
	Clusters []string  `json:"clusterIds"`
	Nodes    int32     `json:"nodeCount"`
	Runner   string    `json:"runnerName"`
	QueuedAt time.Time `json:"queuedAt"`
}

type schedulerView struct {
	schedulerStatus
	CapacitySettings
	now time.Time
}

func (v schedulerView) fresh() bool {
	recent := func(at time.Time, seconds float64) bool {
		age := v.now.Sub(at).Seconds()
		return age >= -v.ClockSkewSeconds && age <= seconds
	}
	snapshot := v.Data.Snapshot
	return v.Kind == "inferencex.status.scheduler" && v.Data.Available &&
		snapshot.Stalled != nil && !*snapshot.Stalled && snapshot.Queue != nil &&
		recent(v.GeneratedAt, v.MaxAnswerAgeSeconds) && recent(snapshot.At, v.MaxSnapshotAgeSeconds)
}

func (v schedulerView) meets(need Need) bool {
	return slices.ContainsFunc(v.Data.Snapshot.Clusters, func(c cluster) bool {
		byType := !strings.HasPrefix(need.Runner, "cluster:") && results.HardwareOf(c.Label) == results.HardwareOf(need.Runner)
		return (c.Label == need.Runner || byType) && v.hasRoom(c, need)
	})
}

func (v schedulerView) hasRoom(c cluster, need Need) bool {
	if c.Schedulable == nil || c.Allocated == nil || *c.Allocated < 0 {
		return false
	}
	waiting := 0
	for _, job := range v.Data.Snapshot.Queue {
		switch {
		case job.Runner != "" || !slices.Contains(job.Clusters, c.Label):
		case !strings.Contains(job.Name, v.BotJobMarker):
			if v.YieldToOthers {
				return false
			}
		case v.now.Sub(job.QueuedAt).Hours() > v.MaxWaitHours:
			return false
		default:
			waiting += max(int(job.Nodes), 1)
		}
	}
	return int(*c.Schedulable)-int(*c.Allocated)-max(waiting, need.Claimed) >= max(need.Nodes, 1)
}
