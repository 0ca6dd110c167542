// Package fleet holds what one observation of the whole repository saw, and the plan that the
// policy makes of it. schema/fleet.cue documents every field.
package fleet

import (
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// Version is the format of the fleet snapshots that this build reads and writes.
const Version = 1

// Kind tells a fleet's files from those of one pull request.
const Kind = "fleet"

// Snapshot is the whole input of a plan.
type Snapshot struct {
	Kind       string    `json:"kind"`
	Version    int       `json:"version"`
	Time       time.Time `json:"time"`
	Repository string    `json:"repository"`
	// Base is the commit of the default branch that the families are read from.
	Base     string                `json:"base"`
	Families snapshot.List[Family] `json:"families"`
	// Candidates are newest first.
	Candidates snapshot.List[Candidate] `json:"candidates"`
	Claims     snapshot.List[Claim]     `json:"claims"`
	Pulls      snapshot.List[Pull]      `json:"pulls"`
	// Registries is what the registries said about the families' images.
	Registries *imageref.Observation `json:"registries,omitempty"`
	// Runners is empty where no telemetry is configured.
	Runners map[string]Runner      `json:"runners,omitempty"`
	Unknown snapshot.List[Unknown] `json:"unknown"`
}

// Family is the configs that move together.
type Family struct {
	// Name is upstream's: "FILE:KEY,KEY".
	Name string   `json:"name"`
	File string   `json:"file"`
	Keys []string `json:"keys"`
	// Images and Runners list each value of its configs once.
	Images  snapshot.List[string] `json:"images"`
	Runners snapshot.List[string] `json:"runners"`
	// Architectures are those that its image must be built for.
	Architectures snapshot.List[string] `json:"architectures"`
	AgentX        bool                  `json:"agentx"`
	// Published is the last day on which the dashboard got results of its curve, as YYYY-MM-DD.
	Published string `json:"published,omitempty"`
	// Branch is a branch with its next candidate's name, if one is there already.
	Branch string `json:"branch,omitempty"`
	// Trial and Capacity cost requests, so only a family that was next in line has them.
	Trial    *Trial `json:"trial,omitempty"`
	Capacity string `json:"capacity,omitempty"`
}

// Trial is what preparing a family's candidate showed.
type Trial struct {
	// Refusal says why start would not open it.
	Refusal *i18n.Text `json:"refusal,omitempty"`
	Points  int        `json:"points"`
	// BaselinePoints is nil when the dashboard did not answer.
	BaselinePoints *int   `json:"baseline_points,omitempty"`
	Needs          []Need `json:"needs,omitempty"`
}

// Need is what a family's sweep asks of one runner label.
type Need struct {
	Runner string `json:"runner"`
	// Nodes is the size of the largest job, and SweepNodes the sum of all jobs.
	Nodes      int `json:"nodes"`
	SweepNodes int `json:"sweep_nodes"`
}

// Runner is the public part of the telemetry on a runner label.
type Runner struct {
	// State is "free", "none" or "unknown", for a job of one node.
	State string `json:"state"`
	// IdleRank is 0 for the idlest runners, and grows with the load.
	IdleRank int `json:"idle_rank"`
}

// Claim is a branch that reserves a family, ours or upstream's.
type Claim struct {
	Branch string    `json:"branch"`
	Time   time.Time `json:"time"`
	// Keys are empty when neither its message nor its name tells the family.
	Keys snapshot.List[string] `json:"keys"`
	// Image is set for our own claims.
	Image string `json:"image,omitempty"`
	// Pull is the newest pull request that was opened under it, or 0.
	Pull int `json:"pull,omitempty"`
}

// Pull is anyone's open pull request that changes configs or their recipes.
type Pull struct {
	Number  int       `json:"number"`
	Updated time.Time `json:"updated"`
	// Keys are the configs that it changes, and RecipeKeys those of which it changes a recipe.
	Keys       []string `json:"keys,omitempty"`
	RecipeKeys []string `json:"recipe_keys,omitempty"`
	// Unread are the masters that it changes in a way that could not be read.
	Unread []string `json:"unread,omitempty"`
}

// Unknown is something that the observation could not learn.
type Unknown struct {
	Fact string    `json:"fact"`
	Why  i18n.Text `json:"why"`
}
