package decide

import (
	"context"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// ImageAdvice says what can replace an image, or why nothing can.
type ImageAdvice struct {
	Status string `json:"status"`
	// Text and Values give the reason.
	Text   string      `json:"text"`
	Values i18n.Values `json:"values"`
	Date   *time.Time  `json:"date"`
	// Candidates are the newest first. They are proven newer only if Status is "newer".
	Candidates []struct {
		Image string     `json:"image"`
		Date  *time.Time `json:"date"`
	} `json:"candidates"`
}

// Images returns the advice for each want of an observation, in order.
func Images(ctx context.Context, p *policy.Policy, seen imageref.Observation) (advice []ImageAdvice, err error) {
	err = p.Eval(ctx, "data.klaud.images.advice.answers", map[string]imageref.Observation{"registries": seen}, &advice)
	return advice, err
}
