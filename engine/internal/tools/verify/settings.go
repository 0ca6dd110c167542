package verify

import (
	"context"
	"maps"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// settings are those that the model and the properties read, or that can differ between candidates.
// schema/settings_lifecycle.cue and schema/settings_budgets.cue document them.
type settings struct {
	Bot       string `json:"bot"`
	SkipSweep string `json:"skip_sweep"`
	Labels    struct {
		Abort   string `json:"abort"`
		Handoff string `json:"handoff"`
		Sweep   string `json:"sweep"`
	} `json:"labels"`
	Retries struct {
		PerHead     int       `json:"per_head"`
		Unknown     int       `json:"unknown"`
		WaitMinutes []float64 `json:"wait_minutes"`
	} `json:"retries"`
	Preempted struct {
		MaxAttempts int `json:"max_attempts"`
	} `json:"preempted"`
	Starved struct {
		AfterHours float64 `json:"after_hours"`
		MaxInARow  int     `json:"max_in_a_row"`
	} `json:"starved"`
	Sync struct {
		MaxVoidedSweeps int `json:"max_voided_sweeps"`
	} `json:"sync"`
	Repair struct {
		MaxSteps int                     `json:"max_steps"`
		MaxTotal int                     `json:"max_total"`
		Knobs    map[string]knobSettings `json:"knobs"`
	} `json:"repair"`
	GPUHours struct {
		TimesEstimate float64 `json:"times_estimate"`
		HoursPerJob   float64 `json:"hours_per_job"`
	} `json:"gpu_hours"`
	Capacity map[string]float64 `json:"capacity"`
	Hung     map[string]float64 `json:"hung"`
}

type knobSettings struct {
	Step       string            `json:"step"`
	Directions map[string]string `json:"directions"`
	Lowest     float64           `json:"lowest"`
}

// settingsOf returns the settings with the budgets of a candidate's cluster and config applied.
func settingsOf(ctx context.Context, p *policy.Policy, candidate subject) (s settings, err error) {
	input := map[string]*snapshot.Candidate{"candidate": candidate.candidate()}
	return s, p.Eval(ctx, "data.klaud.lifecycle.facts.candidate_settings", input, &s)
}

// roomyKnobs are a memory knob, and each knob of another kind that the settings describe, all with room to move.
func (s settings) roomyKnobs() snapshot.Knobs {
	const file, fraction = "recipe.yaml", 0.85
	knobs := snapshot.Knobs{Values: []snapshot.Knob{{File: file, At: "mem-fraction-static", Value: fraction}}}
	for _, name := range slices.Sorted(maps.Keys(s.Repair.Knobs)) {
		switch knob := s.Repair.Knobs[name]; {
		case knob.Step == "whole":
			knobs.Values = append(knobs.Values, snapshot.Knob{File: file, At: name, Value: 16 * max(1, knob.Lowest)})
		case len(knob.Directions) > 0 && name != knobs.Values[0].At:
			knobs.Values = append(knobs.Values, snapshot.Knob{File: file, At: name, Value: fraction})
		}
	}
	return knobs
}

// budgetFor returns the GPU hours that a candidate may spend whose smoke run and sweep take some GPUs together.
func (s settings) budgetFor(gpus float64) float64 {
	return gpus * s.GPUHours.HoursPerJob * s.GPUHours.TimesEstimate
}
