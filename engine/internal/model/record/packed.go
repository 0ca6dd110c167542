package record

import (
	"encoding/json"
	"strings"
)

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
