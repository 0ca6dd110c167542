// Package matrix asks the policy which points and evals some configs run.
package matrix

import (
	"context"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// Matrix is what a sweep of some configs measures.
type Matrix struct {
	Points []Point `json:"points"`
	Evals  []Eval  `json:"evals"`
}

// Point is one config row at one concurrency.
type Point struct {
	// Config is the config's key.
	Config      string `json:"config"`
	Image       string `json:"image"`
	Model       string `json:"model"`
	ModelPrefix string `json:"model_prefix"`
	Precision   string `json:"precision"`
	Framework   string `json:"framework"`
	Runner      string `json:"runner"`
	Multinode   bool   `json:"multinode"`
	Disagg      bool   `json:"disagg"`
	// Scenario is fixed-seq-len, agentic-coding or video-generation. Only the first has ISL and OSL.
	Scenario     string `json:"scenario"`
	ISL          int    `json:"isl"`
	OSL          int    `json:"osl"`
	Conc         int    `json:"conc"`
	SpecDecoding string `json:"spec_decoding"`
	// Offloading is "none" or "dram", and Backend the name of what does it.
	Offloading string `json:"offloading"`
	Backend    string `json:"backend"`
	// Nodes is how many nodes the point's job takes.
	Nodes int `json:"nodes"`
	// Prefill is also the one server of a single-node row and the worker of an aggregated one.
	// Decode then has no workers.
	Prefill results.Role `json:"prefill"`
	Decode  results.Role `json:"decode"`
	// Smoke marks what a smoke run has too.
	Smoke bool `json:"smoke"`
}

// Eval is a suite that runs at a point.
type Eval struct {
	Point
	Suite string `json:"suite"`
}

// Plan returns the matrix of the configs with some keys, selected together.
func Plan(ctx context.Context, p *project.Project, keys []string) (Matrix, error) {
	return evaluate[Matrix](ctx, p, keys, "data.klaud.matrix.plan")
}

// Needs returns, by runner label, the nodes of the largest job of the configs with some keys.
func Needs(ctx context.Context, p *project.Project, keys []string) (map[string]int, error) {
	return evaluate[map[string]int](ctx, p, keys, "data.klaud.matrix.nodes.needs")
}

// Smoke returns the part that a smoke run measures.
func (m Matrix) Smoke() Matrix {
	return Matrix{
		Points: slices.DeleteFunc(slices.Clone(m.Points), func(point Point) bool { return !point.Smoke }),
		Evals:  slices.DeleteFunc(slices.Clone(m.Evals), func(eval Eval) bool { return !eval.Smoke }),
	}
}
