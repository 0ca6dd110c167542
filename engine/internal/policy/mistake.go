package policy

import (
	"regexp"
	"strconv"
	"strings"
)

// Mistake is one line of an error about a policy.
type Mistake struct {
	// File is empty when the line names no place.
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Message string `json:"message"`
}

var placed = regexp.MustCompile(`^(.+?):(\d{1,9}):(\d{1,9}): (.*)$`)

// Mistakes takes an error apart. Every reader of a policy, whether of YAML, CUE or Rego, starts each
// mistake on a new line with "file:line:column: ". Any other line continues the one before.
func Mistakes(err error) []Mistake {
	if err == nil {
		return nil
	}
	var mistakes []Mistake
	for text := range strings.SplitSeq(err.Error(), "\n") {
		switch parts := placed.FindStringSubmatch(text); {
		case parts != nil:
			line, _ := strconv.Atoi(parts[2])
			column, _ := strconv.Atoi(parts[3])
			mistakes = append(mistakes, Mistake{parts[1], line, column, parts[4]})
		case len(mistakes) > 0:
			mistakes[len(mistakes)-1].Message += " " + strings.TrimSpace(text)
		default:
			mistakes = append(mistakes, Mistake{Message: text})
		}
	}
	return mistakes
}

// String gives the mistake as a line again.
func (m Mistake) String() string {
	if m.File == "" {
		return m.Message
	}
	return m.File + ":" + strconv.Itoa(m.Line) + ":" + strconv.Itoa(m.Column) + ": " + m.Message
}
