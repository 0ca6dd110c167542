// Package record reads and writes the data hidden in a pull request's body and
// comments: our own versioned records, and those of upstream's bot.
package record

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

// Version is the newest version of our own records.
const Version = 1

const (
	opening   = "<!-- "
	closing   = "-->"
	ownPrefix = "klaud-policy:"
)

var markerForm = regexp.MustCompile(`^[\w:.-]+$`)

type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// Encode returns data as a hidden record of the given kind, ending in a
// newline. It counts only at the top of a comment, before any visible text.
func Encode[T any](kind string, data T) (string, error) {
	return hide(ownPrefix+kind, envelope[T]{Version, data})
}

// Decode reads the record of the given kind from the top of a comment.
func Decode[T any](kind, body string) (data T, found bool, err error) {
	for {
		marker, payload, rest, ok := cut(body)
		if !ok {
			return data, false, nil
		}
		if marker == ownPrefix+kind {
			data, err = unwrap[T](kind, []byte(payload))
			return data, true, err
		}
		body = rest
	}
}

// Found is a record and the comment that holds it.
type Found[T any] struct {
	Comment conversation.Comment
	Data    T
}

// Find returns the records of one kind that author wrote, in the order of the
// comments. A damaged one is an error, since skipping it would forget history.
func Find[T any](kind, author string, comments []conversation.Comment) ([]Found[T], error) {
	var all []Found[T]
	for _, comment := range comments {
		if !wrote(author, comment) {
			continue
		}
		data, found, err := Decode[T](kind, comment.Body)
		if err != nil {
			return nil, fmt.Errorf("comment %d: %w", comment.ID, err)
		}
		if found {
			all = append(all, Found[T]{comment, data})
		}
	}
	return all, nil
}

// wrote refuses an empty author, which is how a deleted account appears.
func wrote(author string, comment conversation.Comment) bool {
	return author != "" && strings.EqualFold(comment.Author, author)
}

func unwrap[T any](kind string, payload []byte) (data T, err error) {
	var outer envelope[json.RawMessage]
	if err := json.Unmarshal(payload, &outer); err != nil {
		return data, fmt.Errorf("the %s record is damaged: %w", kind, err)
	}
	if outer.Version > Version {
		return data, fmt.Errorf("the %s record has version %d, and this klaud-policy reads up to %d: upgrade it", kind, outer.Version, Version)
	}
	if outer.Version < 1 {
		return data, fmt.Errorf("the %s record is damaged: it has no version", kind)
	}
	if err := json.Unmarshal(outer.Data, &data); err != nil {
		return data, fmt.Errorf("the %s record is damaged: %w", kind, err)
	}
	return data, nil
}

// hide relies on encoding/json, which escapes < and >, to keep data from
// closing the HTML comment or opening another.
func hide[T any](marker string, data T) (string, error) {
	if !markerForm.MatchString(marker) {
		return "", fmt.Errorf("%q cannot name a record", marker)
	}
	payload, err := json.Marshal(data)
	if err != nil {
		return "", fmt.Errorf("encode the record %s: %w", marker, err)
	}
	return opening + marker + "\n" + string(payload) + "\n" + closing + "\n", nil
}

// cut takes the record off the top of text: a marker line, then a line of JSON
// and a closing line unless the marker closes itself. GitHub's editor saves CRLF.
func cut(text string) (marker, payload, rest string, ok bool) {
	line, rest, _ := strings.Cut(text, "\n")
	marker, ok = strings.CutPrefix(strings.TrimRight(line, " \r"), opening)
	if !ok {
		return "", "", "", false
	}
	if marker, closed := strings.CutSuffix(marker, " "+closing); closed {
		return marker, "", rest, true
	}
	payload, rest, _ = strings.Cut(rest, "\n"+closing)
	return marker, payload, strings.TrimLeft(rest, "\r\n"), true
}

// Marker returns the marker on a comment's first line, or "".
func Marker(body string) string {
	marker, _, _, _ := cut(body)
	return marker
}
