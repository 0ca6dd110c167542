package simulate

import (
	"context"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/registry"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/bot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
)

// imageAge is the age of a scenario's image when the scenario starts.
const imageAge = 3 * 24 * time.Hour

// buildRegistry publishes the scenario's image for every architecture.
func (w *world) buildRegistry(context.Context) error {
	w.registry.Add(w.Scenario.Image, w.github.Now().Add(-imageAge))
	return nil
}

// vouchForDigest gives the bot a catalog in place of the registry if the scenario pins a digest.
// A client checks a manifest against its digest, so no registry can serve one that was made up.
func (w *world) vouchForDigest(b *bot.Bot) error {
	image := imageref.Ref(w.Scenario.Image)
	if _, _, digest := image.Split(); digest == "" {
		return nil
	}
	catalog := registry.Catalog{}
	b.Observer.Registry = catalog
	return catalog.Add(image, w.github.Now().Add(-imageAge).Format(time.RFC3339))
}
