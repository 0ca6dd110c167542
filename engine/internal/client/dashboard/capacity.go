package dashboard

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"
)

// Need is what a family asks of one runner label.
type Need struct {
	// Runner names a cluster, or a GPU type that any of its clusters can serve.
	Runner string `json:"runner"`
	// Nodes is the size of the largest job; 0 counts as 1.
	Nodes int `json:"nodes"`
}

// Telemetry is one reading of the scheduler. Its values are private: they are for the capacity
// policy alone. #CapacityInput documents the fields.
type Telemetry struct {
	Kind        string      `json:"kind"`
	Available   bool        `json:"available"`
	Stalled     *bool       `json:"stalled,omitempty"`
	AnswerAge   float64     `json:"answer_age_seconds"`
	SnapshotAge float64     `json:"snapshot_age_seconds"`
	Clusters    []Cluster   `json:"clusters"`
	Queue       []QueuedJob `json:"queue,omitzero"`
}

// Cluster counts a cluster's nodes.
type Cluster struct {
	Label       string `json:"label"`
	Schedulable *int   `json:"schedulable,omitempty"`
	Allocated   *int   `json:"allocated,omitempty"`
}

// QueuedJob is a job that the scheduler knows.
type QueuedJob struct {
	Name     string   `json:"name"`
	Clusters []string `json:"clusters"`
	Nodes    int      `json:"nodes"`
	Waiting  bool     `json:"waiting"`
	AgeHours float64  `json:"age_hours"`
}

// HasTelemetry reports whether there is a key to read it with.
func (c *Client) HasTelemetry() bool { return c.config.Key != "" }

// Telemetry reads the scheduler's status. Every failure is [ErrUnobserved], and quotes nothing of the answer.
func (c *Client) Telemetry(ctx context.Context) (Telemetry, error) {
	private := *c.http
	private.CheckRedirect = func(*http.Request, []*http.Request) error {
		return errors.New("it redirects, and the key is not sent after a redirect")
	}
	data, err := fetch(ctx, &private, c.config.CapacityURL, http.Header{"Authorization": {"Bearer " + c.config.Key}})
	var status schedulerStatus
	if err == nil && json.Unmarshal(data, &status) != nil {
		err = errors.New("the answer is malformed")
	}
	if err != nil {
		return Telemetry{}, fmt.Errorf("%w: capacity telemetry: %w", ErrUnobserved, err)
	}
	return status.at(c.config.Clock.Now()), nil
}

type schedulerStatus struct {
	Kind        string    `json:"kind"`
	GeneratedAt time.Time `json:"generatedAt"`
	Data        struct {
		Available bool `json:"available"`
		Snapshot  struct {
			At       time.Time `json:"snapshotAt"`
			Stalled  *bool     `json:"stalled"`
			Clusters []struct {
				Label       string `json:"clusterLabel"`
				Schedulable *int   `json:"schedulableNodes"`
				Allocated   *int   `json:"allocatedNodes"`
			} `json:"packingMetrics"`
			Queue []struct {
				Name     string    `json:"name"`
				Clusters []string  `json:"clusterIds"`
				Nodes    int       `json:"nodeCount"`
				Runner   string    `json:"runnerName"`
				QueuedAt time.Time `json:"queuedAt"`
			} `json:"queue"`
		} `json:"snapshot"`
	} `json:"data"`
}

// at turns times into ages, since a policy has no clock.
func (s schedulerStatus) at(now time.Time) Telemetry {
	snapshot := s.Data.Snapshot
	t := Telemetry{
		Kind: s.Kind, Available: s.Data.Available, Stalled: snapshot.Stalled, Clusters: []Cluster{},
		AnswerAge: now.Sub(s.GeneratedAt).Seconds(), SnapshotAge: now.Sub(snapshot.At).Seconds(),
	}
	for _, cluster := range snapshot.Clusters {
		t.Clusters = append(t.Clusters, Cluster(cluster))
	}
	if snapshot.Queue != nil {
		t.Queue = []QueuedJob{}
	}
	for _, job := range snapshot.Queue {
		queued := QueuedJob{Name: job.Name, Clusters: append([]string{}, job.Clusters...), Nodes: job.Nodes, Waiting: job.Runner == ""}
		if !job.QueuedAt.IsZero() {
			queued.AgeHours = now.Sub(job.QueuedAt).Hours()
		}
		t.Queue = append(t.Queue, queued)
	}
	return t
}
