package fleet

import (
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// Plan says of every family that it is picked or skipped.
type Plan struct {
	// Picks are in the order of opening. Skipped starts with the families that are next in line.
	Picks   snapshot.List[Choice] `json:"picks"`
	Skipped snapshot.List[Choice] `json:"skipped"`
	Holds   snapshot.List[Hold]   `json:"holds"`
	// AtWork counts the candidates and claims that take a place, before the picks.
	AtWork    int                    `json:"at_work"`
	MaxAtWork int                    `json:"max_at_work"`
	Unknown   snapshot.List[Unknown] `json:"unknown"`
}

// Choice is what the plan does with one family.
type Choice struct {
	Keys []string `json:"keys"`
	// Image is the new image. A skipped family has one if it only waits for its turn.
	Image    string `json:"image,omitempty"`
	Rule     string `json:"rule"`
	Reason   string `json:"reason"`
	ReasonZh string `json:"reason_zh"`
	// StaleDays is the age of its published results, where that is known.
	StaleDays *int `json:"stale_days,omitempty"`
	// Applied, Pull and URL are set once a pick has been opened, and Error if that failed.
	Applied bool   `json:"applied,omitempty"`
	Pull    int    `json:"pull,omitempty"`
	URL     string `json:"url,omitempty"`
	Error   string `json:"error,omitempty"`
}

// Hold keeps some configs, an image or a cluster from being picked, because of how candidates ended.
type Hold struct {
	Rule string `json:"rule"`
	// Each of Keys, Image and Cluster that is set narrows what is held.
	Keys    []string `json:"keys,omitempty"`
	Image   string   `json:"image,omitempty"`
	Cluster string   `json:"cluster,omitempty"`
	// Picks is how many picks a held cluster may still get in one plan.
	Picks int `json:"picks,omitempty"`
	// Until is zero for a hold that lasts as long as its pull requests are looked at.
	Until    time.Time `json:"until,omitzero"`
	Pulls    []int     `json:"pulls"`
	Reason   string    `json:"reason"`
	ReasonZh string    `json:"reason_zh"`
}
