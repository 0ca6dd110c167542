package verify

import (
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// sharingSettings are those under shared_causes that the model reads.
type sharingSettings struct {
	Candidates  int `json:"candidates"`
	FreeRetries int `json:"free_retries"`
}

// sharedView tries every order of retries within the first smoke run, with a cause that turns out to be shared at any of them.
var sharedView = view{
	launches: func(*model) []move { return []move{{}} },
	drivers:  []result{{kind: fail, class: "infra"}, {kind: fail, class: "unknown"}},
	shares:   true,
	keep: func(s *state, k *key) {
		if s.onAttempt() {
			k.ofRun = s.ofRun
		}
	},
	within: func(s *state) bool { return s.repairs == 0 && s.sweeps == 0 && s.attempts <= s.retries+1 },
}

// noteFailure keeps an infrastructure failure for the evidence and, if it is shared, the same for enough other candidates.
func (m *model) noteFailure(s *state, shared bool) {
	run := s.newestRun()
	failure := snapshot.JobFailure{
		Pull: s.seen.Pull.Number, Run: run.ID, Attempt: run.Attempt, Class: "infra", Confident: true,
		Signature: "example", Runner: "runner", Cluster: "cluster", Time: s.seen.Time,
	}
	s.failures = with(s.failures, failure)
	if !shared {
		return
	}
	for range m.sharing.Candidates - 1 {
		failure.Pull++
		s.failures = with(s.failures, failure)
	}
	if s.shared = true; s.sharedFrom == 0 {
		s.sharedFrom = run.Attempt
	}
}

// sharedRetries returns how many more retries a run got with a shared cause than any did without one.
func sharedRetries(alone, sharing *search) int {
	most := func(x *search) (retries int) {
		for _, n := range x.nodes {
			retries = max(retries, n.retries)
		}
		return retries
	}
	return max(most(sharing)-most(alone), 0)
}
