package simulate

import (
	"cmp"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// FleetVersion is the format of the fleet scenarios that this build reads.
const FleetVersion = 1

const day = 24 * time.Hour

// FleetScenario scripts some days of a whole repository. schema/scenario_fleet.cue documents every field.
type FleetScenario struct {
	Date            string    `json:"date"`
	Days            float64   `json:"days"`
	PlanEveryHours  float64   `json:"plan_every_hours"`
	Nodes           int       `json:"nodes"`
	AttemptMinutes  int       `json:"attempt_minutes"`
	MergeAfterHours float64   `json:"merge_after_hours"`
	CloseAfterHours float64   `json:"close_after_hours"`
	Releases        []Release `json:"releases"`
	Busy            []Period  `json:"busy"`
	BadNodes        []Period  `json:"bad_nodes"`
}

// Release is a new image, or without Image a successor of each image in use.
type Release struct {
	Day        float64 `json:"day"`
	EveryDays  float64 `json:"every_days"`
	Image      string  `json:"image"`
	Repository string  `json:"repository"`
	Fails      string  `json:"fails"`
}

// Period is some days of the clusters whose names contain a text.
type Period struct {
	Cluster string  `json:"cluster"`
	FromDay float64 `json:"from_day"`
	ToDay   float64 `json:"to_day"`
}

// LoadFleet reads a fleet scenario, and fills in its defaults. name is used in messages.
func LoadFleet(p *policy.Policy, name string, src []byte) (FleetScenario, error) {
	s := FleetScenario{PlanEveryHours: 4, Nodes: 64, AttemptMinutes: 120, MergeAfterHours: 12, CloseAfterHours: 72}
	err := cmp.Or(snapshot.RefuseNewer("fleet scenario", name, src, FleetVersion), p.Decode("#FleetScenario", name, src, &s))
	return s, err
}

func hours(n float64) time.Duration { return time.Duration(n * float64(time.Hour)) }

func days(n float64) time.Duration { return hours(24 * n) }
