package githubsim

import "time"

// UntilNext returns the time that AdvanceToNext would let pass, for a caller that has events of its own.
func (s *Server) UntilNext() (wait time.Duration, found bool) { return s.untilNext() }
