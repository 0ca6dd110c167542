package changelog

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

// NewEntry is an entry to write.
type NewEntry struct {
	Keys []string `json:"keys"`
	// Retired says that Keys are deleted configs. RetiredKeys are configs deleted beside those that run.
	Retired     bool     `json:"retired"`
	RetiredKeys []string `json:"retired_keys"`
	// Scenarios may be empty, for the default ones.
	Scenarios   []string `json:"scenarios"`
	Description []string `json:"description"`
	Link        string   `json:"-"`
}

// Append returns a changelog's bytes followed by one more entry.
func Append(changelog []byte, entry NewEntry) []byte {
	var text strings.Builder
	list := func(prefix, name string, items []string, write func(string) string) {
		if len(items) > 0 {
			fmt.Fprintf(&text, "%s%s:\n", prefix, name)
		}
		for _, item := range items {
			fmt.Fprintf(&text, "    - %s\n", write(item))
		}
	}
	list("- ", keysField, entry.Keys, scalar)
	if entry.Retired {
		text.WriteString("  retired: true\n")
	}
	list("  ", "retired-keys", entry.RetiredKeys, scalar)
	list("  ", "scenario-type", entry.Scenarios, scalar)
	list("  ", descriptionField, entry.Description, strconv.Quote)
	fmt.Fprintf(&text, "  %s: %s", linkField, scalar(entry.Link))
	return appendText(changelog, []byte(text.String()))
}

// CutLast undoes Append: it returns a changelog without its last entry, if that has exactly the
// bytes that Append writes. An empty line that the base ends in stays.
func CutLast(base, changelog []byte, entry NewEntry) (rest []byte, found bool) {
	rest, found = bytes.CutSuffix(changelog, Append(nil, entry))
	if found && !bytes.Equal(rest, base) && bytes.HasSuffix(rest, []byte("\n\n")) {
		rest = rest[:len(rest)-1]
	}
	return rest, found
}

// scalar quotes text only if YAML would otherwise read it as something else.
func scalar(text string) string {
	if document, err := yamldoc.Parse([]byte(text)); err == nil {
		if root := document.Root; root.Kind == yamldoc.String && root.Style == yaml.Style(0) && root.Text == text {
			return text
		}
	}
	return strconv.Quote(text)
}

// appendText adds an entry's body after one empty line, which the changelog may already end in.
func appendText(changelog, body []byte) []byte {
	out := slices.Clone(changelog)
	if string(bytes.TrimSpace(out)) == "[]" {
		out = nil
	}
	if len(out) > 0 && !bytes.HasSuffix(out, []byte("\n")) {
		out = append(out, '\n')
	}
	if len(out) > 0 && blankLinesAtEnd(out) == 0 {
		out = append(out, '\n')
	}
	return append(append(out, body...), '\n')
}
