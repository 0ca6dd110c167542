package record

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// maxUnpacked bounds what a line of the body may inflate to. The largest
// families need well under 1 MiB.
const maxUnpacked = 4 << 20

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

// Thaw reads the frozen baseline of a body, or returns [ErrNoBaseline].
func Thaw(body string) (Frozen, error) {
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

// pack writes payload as one line. The base64 alphabet has no ">" to close it early.
func pack(marker string, payload []byte) (string, error) {
	if len(payload) > maxUnpacked {
		return "", fmt.Errorf("the baseline is larger than %d MiB", maxUnpacked>>20)
	}
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	_, err := writer.Write(payload)
	if err = errors.Join(err, writer.Close()); err != nil {
		return "", err
	}
	return opening + marker + base64.URLEncoding.EncodeToString(packed.Bytes()) + " " + closing, nil
}

// unpack finds the one line of body that starts with marker. A quoted copy
// does not start its line.
func unpack(marker, body string) (found string, payload []byte, err error) {
	for line := range strings.Lines(body) {
		if line = strings.TrimRight(line, " \r\n"); !strings.HasPrefix(line, opening+marker) {
			continue
		}
		if found != "" && found != line {
			return "", nil, errors.New("the body holds two different baseline records")
		}
		found = line
	}
	if found == "" {
		return "", nil, ErrNoBaseline
	}
	encoded := strings.TrimSuffix(strings.TrimPrefix(found, opening+marker), " "+closing)
	reader, err := zlib.NewReader(base64.NewDecoder(base64.URLEncoding, strings.NewReader(encoded)))
	if err == nil {
		payload, err = io.ReadAll(io.LimitReader(reader, maxUnpacked+1))
	}
	if err != nil {
		return "", nil, fmt.Errorf("the baseline record is damaged: %w", err)
	}
	if len(payload) > maxUnpacked {
		return "", nil, fmt.Errorf("the baseline record unpacks to more than %d MiB", maxUnpacked>>20)
	}
	return found, payload, nil
}

// SealContext names the commit status that holds a frozen baseline's hash. Anyone with write
// access can edit a description or the bot's comments and can sign a commit with its name, but
// nobody can alter a status or set one as another account.
const SealContext = "klaud-policy/baseline"
