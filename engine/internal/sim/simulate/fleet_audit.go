package simulate

import (
	"fmt"
	"slices"
	"time"
)

// planLimits are the numbers in the setting "plan" that the audit holds the picks to.
type planLimits struct {
	MaxAtWork         int `json:"max_at_work"`
	MaxAwaitingPerson int `json:"max_awaiting_person"`
	HistoryDays       int `json:"history_days"`
	Images            struct {
		MinAgeHours float64 `json:"min_age_hours"`
	} `json:"images"`
	Holds struct {
		ImageAfter           []string           `json:"image_after"`
		Hours                map[string]float64 `json:"hours"`
		IncompatibleFamilies int                `json:"incompatible_families"`
		Infra                struct {
			Endings int     `json:"endings"`
			Hours   float64 `json:"hours"`
			Picks   int     `json:"picks"`
		} `json:"infra"`
	} `json:"holds"`
}

// audit holds each pick to the limits. It reads neither the fleet snapshot nor the planning Rego,
// only what the simulation itself saw happen, so a fault in either shows here.
type audit struct {
	planLimits
	releases map[string]release
	// busy reports whether other people's jobs filled a cluster at a moment.
	busy func(label string, moment time.Time) bool
}

// violations lists the picks, which are in the order of opening, that should not have been made.
func (a audit) violations(picks []*Pick) []string {
	found := []string{}
	for i, pick := range picks {
		for _, check := range []func(*Pick, []*Pick) string{a.overCaps, a.againstHolds, a.unfitImage, a.unfitCluster} {
			if fault := check(pick, picks[:i]); fault != "" {
				found = append(found, fmt.Sprintf("#%d was opened %s", pick.Pull, fault))
			}
		}
	}
	return found
}

func by(event, moment time.Time) bool { return !event.IsZero() && !event.After(moment) }

// endingAt says how a candidate had ended or paused at a moment, and when. It gives "" for one that holds nothing back.
func (a audit) endingAt(p *Pick, moment time.Time) (ending string, when time.Time) {
	switch closed := by(p.Closed, moment); {
	case !by(p.Rested, moment) || closed && moment.Sub(p.Closed) > days(float64(a.HistoryDays)):
		return "", when
	case p.Outcome == "escalated" && p.Failure == "incompatible":
		return "incompatible", p.Rested
	case p.Rejected && closed:
		return "aborted", p.Closed
	}
	return p.Outcome, p.Rested
}

func (a audit) overCaps(pick *Pick, earlier []*Pick) string {
	atWork, awaiting := 0, 0
	for _, other := range earlier {
		switch {
		case by(other.Closed, pick.Opened):
		case other.family == pick.family:
			return fmt.Sprintf("while #%d was open for its family", other.Pull)
		case !by(other.Rested, pick.Opened):
			atWork++
		case other.family.File == pick.family.File:
			awaiting++
		}
	}
	switch {
	case atWork >= a.MaxAtWork:
		return fmt.Sprintf("while %d candidates were at work", atWork)
	case awaiting >= a.MaxAwaitingPerson:
		return fmt.Sprintf("while %d candidates of its master awaited a person", awaiting)
	}
	return ""
}

func (a audit) againstHolds(pick *Pick, earlier []*Pick) string {
	incompatible := map[*stocked]bool{}
	for _, other := range earlier {
		ending, when := a.endingAt(other, pick.Opened)
		if ending == "incompatible" && other.Image == pick.Image {
			incompatible[other.family] = true
		}
		switch {
		case ending == "" || other.family != pick.family:
		case other.Image == pick.Image && slices.Contains(a.Holds.ImageAfter, ending):
			return fmt.Sprintf("with the image of #%d, which ended as %s", other.Pull, ending)
		case pick.Opened.Sub(when) < hours(a.Holds.Hours[ending]):
			return fmt.Sprintf("too soon after #%d ended as %s", other.Pull, ending)
		}
	}
	if len(incompatible) >= a.Holds.IncompatibleFamilies {
		return fmt.Sprintf("with an image that was incompatible for %d families", len(incompatible))
	}
	return ""
}

func (a audit) unfitImage(pick *Pick, _ []*Pick) string {
	if released, known := a.releases[pick.Image]; known && pick.Opened.Sub(released.date) < hours(a.Images.MinAgeHours) {
		return "with an image that was too young"
	}
	return ""
}

func (a audit) unfitCluster(pick *Pick, earlier []*Pick) string {
	for _, label := range pick.family.Runners {
		endings, picks := 0, 0
		for _, other := range earlier {
			switch ending, when := a.endingAt(other, pick.Opened); {
			case !slices.Contains(other.family.Runners, label):
			case other.plan == pick.plan:
				picks++
			case ending == "uncertain" && other.Failure == "infra" && pick.Opened.Sub(when) < hours(a.Holds.Infra.Hours):
				endings++
			}
		}
		switch {
		case a.busy(label, pick.Opened):
			return "while " + label + " was full"
		case endings >= a.Holds.Infra.Endings && picks >= a.Holds.Infra.Picks:
			return fmt.Sprintf("as pick %d on %s, after %d infra endings there", picks+1, label, endings)
		}
	}
	return ""
}
