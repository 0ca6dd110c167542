package dashboardsim

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
)

const clusterNodes = 1024

// size counts a cluster's nodes.
type size struct{ nodes, allocated int }

// Load is what the telemetry says of every cluster.
type Load struct {
	// Free counts the nodes that no job has.
	Free int
	// Queued holds the nodes of each waiting job. None is the bot's.
	Queued []int
	// Age is how long ago the scheduler was read.
	Age time.Duration
}

// AddCluster makes the telemetry list a runner's cluster, though nothing is published for it.
func (s *Server) AddCluster(runner string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.clusters["cluster:"+strings.TrimPrefix(runner, "cluster:")] = true
}

// SetLoad changes the telemetry.
func (s *Server) SetLoad(load Load) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.load = load
}

// SetCluster gives one runner's cluster a size and a load of its own.
func (s *Server) SetCluster(runner string, nodes, allocated int) {
	s.AddCluster(runner)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sizes["cluster:"+strings.TrimPrefix(runner, "cluster:")] = size{nodes, allocated}
}

// SetFull fills every cluster, or frees them again.
func (s *Server) SetFull(full bool) {
	if full {
		s.SetLoad(Load{})
	} else {
		s.SetLoad(Load{Free: clusterNodes})
	}
}

func (s *Server) scheduler() row {
	now := s.clock.Now().UTC()
	clusters, queue := []row{}, []row{}
	for _, label := range slices.Sorted(maps.Keys(s.clusters)) {
		own := cmp.Or(s.sizes[label], size{clusterNodes, clusterNodes - s.load.Free})
		clusters = append(clusters, row{"clusterLabel": label, "schedulableNodes": own.nodes, "allocatedNodes": own.allocated})
		for _, nodes := range s.load.Queued {
			queue = append(queue, row{"name": "agentic / p3", "clusterIds": []string{label}, "nodeCount": nodes, "runnerName": nil, "queuedAt": now})
		}
	}
	return row{"kind": "inferencex.status.scheduler", "generatedAt": now, "data": row{
		"available": true,
		"snapshot":  row{"snapshotAt": now.Add(-s.load.Age), "stalled": false, "packingMetrics": clusters, "queue": queue},
	}}
}
