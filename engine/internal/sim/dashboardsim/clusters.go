package dashboardsim

import "strings"

// AddCluster makes the telemetry list a runner's cluster, though nothing is published for it.
func (s *Server) AddCluster(runner string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.clusters["cluster:"+strings.TrimPrefix(runner, "cluster:")] = true
}
