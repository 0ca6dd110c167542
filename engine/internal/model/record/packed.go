package record

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// maxUnpacked bounds what a line of the body may inflate to. The largest
// families need well under 1 MiB.
const maxUnpacked = 4 << 20

// EncodePacked returns data as one hidden line of the given kind, compressed. It is for data that is
// large and can be fetched again, so a damaged or newer record is simply not found.
func EncodePacked[T any](kind string, data T) (string, error) {
	payload, err := json.Marshal(envelope[T]{Version, data})
	if err != nil {
		return "", err
	}
	return pack(ownPrefix+kind+":", payload)
}

// DecodePacked reads what [WithPacked] has put in a comment. It looks only among the records at
// the top, because the visible text quotes logs.
func DecodePacked[T any](kind, body string) (data T, found bool) {
	_, _, rest, _ := cut(body)
	line, _, _ := strings.Cut(rest, "\n")
	_, payload, err := unpack(ownPrefix+kind+":", line)
	if err == nil {
		data, err = unwrap[T](kind, payload)
	}
	return data, err == nil
}

// WithPacked puts a line from [EncodePacked] after a comment's first record, if the comment then still fits in limit bytes.
func WithPacked(body, line string, limit int) string {
	_, _, rest, ok := cut(body)
	if !ok || line == "" || len(body)+len(line) >= limit {
		return body
	}
	return strings.TrimSuffix(body, rest) + line + "\n" + rest
}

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
