package fleet

import (
	"encoding/json"

	"gopkg.in/yaml.v3"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// Saved is a snapshot as a file holds it.
type Saved struct {
	Snapshot
	// Picked is what was picked at the time. It is nil if the file does not say.
	Picked []Bump `json:"picked"`
}

// Bump is a family's keys with their new image.
type Bump struct {
	Keys  []string `json:"keys"`
	Image string   `json:"image"`
}

// Bumps lists the picks without their reasons.
func (p Plan) Bumps() []Bump {
	bumps := []Bump{}
	for _, pick := range p.Picks {
		bumps = append(bumps, Bump{pick.Keys, pick.Image})
	}
	return bumps
}

// Save writes a snapshot, with the picks that were made of it, to a file.
func Save(name string, s Snapshot, plan Plan) error {
	data, err := json.MarshalIndent(Saved{s, plan.Bumps()}, "", " ")
	if err != nil {
		return err
	}
	return textfile.Write(name, append(data, '\n'))
}

// Is reports whether a YAML or JSON file says that it is about a fleet.
func Is(src []byte) bool {
	var head struct{ Kind string }
	return (json.Unmarshal(src, &head) == nil || yaml.Unmarshal(src, &head) == nil) && head.Kind == Kind
}

// Read decodes a saved fleet snapshot, once it fits the schema. name is used in messages.
func Read(schema snapshot.Decoder, name string, src []byte) (s Saved, err error) {
	if err := snapshot.RefuseNewer("fleet snapshot", name, src, Version); err != nil {
		return s, err
	}
	err = schema.Decode("#Fleet", name, src, &s)
	return s, err
}
