package snapshot

import (
	"fmt"

	"gopkg.in/yaml.v3"
)

// Decoder reads a YAML or JSON file into out, once it fits a CUE definition. A policy is one.
type Decoder interface {
	Decode(definition, name string, src []byte, out any) error
}

// Read decodes a saved snapshot, JSON or YAML, once it fits the schema. name is used in messages.
func Read(schema Decoder, name string, src []byte) (Snapshot, error) {
	var s Snapshot
	if err := RefuseNewer("snapshot", name, src, Version); err != nil {
		return s, err
	}
	err := schema.Decode("#Snapshot", name, src, &s)
	return s, err
}

// RefuseNewer fails for a file whose version is above the one that this build reads.
// The schema would only list the fields that it does not know.
func RefuseNewer(kind, name string, src []byte, newest int) error {
	var head struct{ Version int }
	if yaml.Unmarshal(src, &head) == nil && head.Version > newest {
		return fmt.Errorf("%s: the %s has version %d, and this klaud-policy reads up to %d: upgrade it", name, kind, head.Version, newest)
	}
	return nil
}
