package observe

import (
	"fmt"
	"regexp"
)

// limits are the settings under "observe"; schema/settings_observe.cue describes them.
type limits struct {
	JobsPerAttempt int                 `json:"jobs_per_attempt"`
	ArtifactCalls  int                 `json:"artifact_calls"`
	MinCallsLeft   int                 `json:"min_calls_left"`
	NameParts      map[string]namePart `json:"name_parts"`
}

// namePart finds one value, such as the concurrency, in a job's name and in an artifact's.
type namePart struct {
	Job      *regexp.Regexp `json:"job"`
	Artifact *regexp.Regexp `json:"artifact"`
}

func (o *Observer) loadLimits() error {
	if o.limits != nil {
		return nil
	}
	var loaded limits
	if err := o.Policy.Setting("observe", &loaded); err != nil {
		return err
	}
	for name, part := range loaded.NameParts {
		if part.Job.NumSubexp() != 1 || part.Artifact.NumSubexp() != 1 {
			return fmt.Errorf("setting observe.name_parts.%s: each pattern needs exactly one group; write others as (?:...)", name)
		}
	}
	o.limits = &loaded
	return nil
}
