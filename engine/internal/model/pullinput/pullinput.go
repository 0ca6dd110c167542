// Package pullinput holds what the rules about a live pull request and its sweeps read.
// The CUE definition #PullInput documents every field.
package pullinput

import (
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// Input is what the rules in pull/ are given.
type Input struct {
	Base        string                        `json:"base"`
	Conflicts   snapshot.List[string]         `json:"conflicts"`
	NeedsSweep  bool                          `json:"needs_sweep"`
	HasWorkflow bool                          `json:"has_workflow"`
	Sweeps      snapshot.List[Sweep]          `json:"sweeps"`
	Uses        snapshot.List[Use]            `json:"uses"`
	Compared    snapshot.List[Compared]       `json:"compared"`
	Judged      snapshot.List[Judged]         `json:"judged"`
	Findings    snapshot.List[report.Finding] `json:"findings"`
}

// Sweep is a run of the pull request that may have benchmarked.
type Sweep struct {
	ID         int64  `json:"id"`
	Head       string `json:"head"`
	Current    bool   `json:"current"`
	Live       bool   `json:"live"`
	Conclusion string `json:"conclusion"`
}

// Use is a comment that names a sweep.
type Use struct {
	Run        int64                   `json:"run"`
	By         string                  `json:"by"`
	Permission conversation.Permission `json:"permission"`
}

// Compared is what the results of one sweep showed.
type Compared struct {
	ID         int64                         `json:"id"`
	Conclusion string                        `json:"conclusion"`
	Baseline   string                        `json:"baseline,omitempty"`
	Short      bool                          `json:"short"`
	Measured   snapshot.List[string]         `json:"measured"`
	Unmeasured snapshot.List[string]         `json:"unmeasured"`
	Findings   snapshot.List[report.Finding] `json:"findings"`
}

// Judged is a sweep that counts for the verdict.
type Judged struct {
	ID         int64  `json:"id"`
	Conclusion string `json:"conclusion"`
	Baseline   string `json:"baseline"`
	Errors     int    `json:"errors"`
}
