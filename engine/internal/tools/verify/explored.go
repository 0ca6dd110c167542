package verify

import (
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// Explored is a candidate whose lifecycles were explored.
type Explored struct {
	Key   string `json:"key"`
	Image string `json:"image"`
	// StandIn is true when the repository has no such config.
	StandIn bool `json:"stand_in,omitempty"`
	// All is true when the overlay tells no configs apart. Otherwise Alike lists those that it treats as this one.
	All   bool     `json:"all,omitempty"`
	Alike []string `json:"alike,omitempty"`
	// Job is the job that fails, where the overlay tells jobs apart.
	Job string `json:"job,omitempty"`
	// Labels and JobLabels are those that the overlay looks for, and that were added.
	Labels    []string `json:"labels,omitempty"`
	JobLabels []string `json:"job_labels,omitempty"`
}

func (c *class) describe() Explored {
	s := c.members[0]
	e := Explored{Key: s.key, Image: s.image, StandIn: s.config == nil, All: c.all, Job: s.job, Labels: s.labels, JobLabels: s.jobLabels}
	for _, other := range c.members[1:] {
		e.Alike = append(e.Alike, other.key)
	}
	return e
}

func (e Explored) line(say func(string, i18n.Values) string) string {
	values := i18n.Values{"key": e.Key, "image": e.Image, "count": len(e.Alike), "job": e.Job, "labels": e.Labels, "job_labels": e.JobLabels}
	var parts []string
	for _, part := range []struct {
		text  string
		shown bool
	}{
		{"config", !e.StandIn},
		{"stand-in", e.StandIn},
		{"image", e.Image != standInImage},
		{"job", e.Job != ""},
		{"labels", len(e.Labels) > 0},
		{"job-labels", len(e.JobLabels) > 0},
		{"alike", len(e.Alike) > 0},
		{"all", e.All},
	} {
		if part.shown {
			parts = append(parts, say("candidate."+part.text, values))
		}
	}
	return strings.Join(parts, " · ")
}

// Gap is something that the overlay can tell apart, and that was not explored.
type Gap struct {
	// Reason is the last part of the text verify.unexplored.REASON.
	Reason string `json:"reason"`
	// Names are the configs or the strings that it concerns.
	Names []string `json:"names,omitempty"`
}

// The reasons for a gap.
const (
	noRepository     = "no-repository"
	otherKeys        = "other-keys"
	invalidConfigs   = "invalid-configs"
	unmatchedStrings = "unmatched-strings"
	tooMany          = "too-many"
)

// Text says what is left out, and how to explore it.
func (g Gap) Text(texts i18n.Catalog) i18n.Text {
	return texts.Format("verify.unexplored."+g.Reason, i18n.Values{"names": g.Names, "limit": maxClasses})
}
