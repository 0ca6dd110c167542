package record

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

const frozenMarker = ownPrefix + "baseline:"

// ErrNoBaseline means that a body holds no frozen baseline.
var ErrNoBaseline = errors.New("the body holds no frozen baseline")

// Frozen is a baseline as a pull request's body stores it.
type Frozen struct {
	Baseline results.Baseline
	// Line is the hidden record.
	Line string
	// Hash is the SHA-256 of the record's JSON. Anyone with access can edit a
	// body, so trust the baseline only if the bot left this hash elsewhere.
	Hash string
}

// Freeze encodes a baseline. Equal baselines have equal hashes.
func Freeze(baseline results.Baseline) (Frozen, error) {
	payload, err := json.Marshal(envelope[results.Baseline]{Version, baseline})
	if err != nil {
		return Frozen{}, fmt.Errorf("encode the baseline: %w", err)
	}
	line, err := pack(frozenMarker, payload)
	return Frozen{baseline, line, digest(payload)}, err
}

// ReadFrozen reads the frozen baseline of a body, or returns [ErrNoBaseline].
func ReadFrozen(body string) (Frozen, error) {
	line, payload, err := unpack(frozenMarker, body)
	if err != nil {
		return Frozen{}, err
	}
	baseline, err := unwrap[results.Baseline]("baseline", payload)
	if err != nil {
		return Frozen{}, err
	}
	return Frozen{baseline, line, digest(payload)}, nil
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }
