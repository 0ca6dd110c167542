package snapshot

import (
	"fmt"

	"gopkg.in/yaml.v3"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Read decodes a saved snapshot, JSON or YAML, once it fits the schema. name is used in messages.
func Read(p *policy.Policy, name string, src []byte) (Snapshot, error) {
	var s Snapshot
	if err := RefuseNewer("snapshot", name, src, Version); err != nil {
		return s, err
	}
	err := p.Decode("#Snapshot", name, src, &s)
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
