package report

// Sweep is what new changelog entries start. #SweepSize in schema/ documents each field.
type Sweep struct {
	JobCounts
	Clusters  []ClusterJobs `json:"clusters"`
	Uncounted []string      `json:"uncounted"`
}

// ClusterJobs is the part of a sweep that one runner label takes.
type ClusterJobs struct {
	Cluster string `json:"cluster"`
	JobCounts
}

// JobCounts are benchmark jobs and evals, each with the sum of their GPUs.
type JobCounts struct {
	Jobs     int `json:"jobs"`
	JobGPUs  int `json:"job_gpus"`
	Evals    int `json:"evals"`
	EvalGPUs int `json:"eval_gpus"`
}

// Add adds the jobs of a cluster to a sweep.
func (s *Sweep) Add(part ClusterJobs) {
	s.Clusters = append(s.Clusters, part)
	s.JobCounts = JobCounts{s.Jobs + part.Jobs, s.JobGPUs + part.JobGPUs, s.Evals + part.Evals, s.EvalGPUs + part.EvalGPUs}
}
