// Package saved reads the three kinds of file that hold a snapshot: a bare one, a journal entry
// and a decision test.
package saved

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// Version is the format of the decision tests that this build reads and writes.
const Version = 1

// Decision is a snapshot with what was decided from it: the CUE definition #DecisionTest.
type Decision struct {
	Version int `json:"version"`
	// Expect has no action for a bare snapshot.
	Expect   Choice            `json:"expect"`
	Snapshot snapshot.Snapshot `json:"snapshot"`
}

// Choice is the part of a decision that tests and replays compare.
type Choice struct {
	Action   string `json:"action"`
	Rule     string `json:"rule,omitempty"`
	Outcome  string `json:"outcome,omitempty"`
	Withheld string `json:"withheld,omitempty"`
}

// ChoiceOf returns what a decision chose.
func ChoiceOf(d decision.Decision) Choice { return Choice{d.Action, d.Rule, d.Outcome, d.Withheld} }

// String reads like "stop (uncertain) by lifecycle/infra-persists".
func (c Choice) String() string {
	words := []string{c.Action}
	if c.Outcome != "" {
		words = append(words, "("+c.Outcome+")")
	}
	if c.Withheld != "" {
		words = append(words, "(withheld: "+c.Withheld+")")
	}
	if c.Rule != "" {
		words = append(words, "by "+c.Rule)
	}
	return strings.Join(words, " ")
}

// Allows tells whether a choice is the expected one. An expectation may leave out the rule and the outcome.
func (c Choice) Allows(got Choice) bool {
	c.Rule, c.Outcome = cmp.Or(c.Rule, got.Rule), cmp.Or(c.Outcome, got.Outcome)
	return c == got
}

// Outline parses a file just far enough to tell what it holds. It gives nil for one that does not parse.
func Outline(src []byte) *yamldoc.Node {
	src, _, _ = textfile.Decode(src)
	if document, err := yamldoc.ParseEither(src); err == nil {
		return document.Root
	}
	return nil
}

// Read decodes any of the three kinds, once it fits its schema. name is used in messages.
func Read(schema snapshot.Decoder, name string, src []byte) (d Decision, err error) {
	d.Version = Version
	switch root := Outline(src); {
	case root.Get("snapshot") == nil:
		d.Snapshot, err = snapshot.Read(schema, name, src)
	case root.Get("decision") != nil:
		var entry JournalEntry
		if err = snapshot.RefuseNewer("journal entry", name, src, JournalVersion); err == nil {
			err = schema.Decode("#JournalEntry", name, src, &entry)
		}
		d.Snapshot, d.Expect = entry.Snapshot, ChoiceOf(entry.Decision)
	default:
		if err = snapshot.RefuseNewer("decision test", name, src, Version); err == nil {
			err = schema.Decode("#DecisionTest", name, src, &d)
		}
	}
	return d, err
}

// AsTest returns the name and content of a decision test.
func (d Decision) AsTest() (name string, data []byte, err error) {
	data, err = json.MarshalIndent(d, "", "  ")
	s := d.Snapshot
	name = fmt.Sprintf("pr%d-%s-%s.json", s.Pull.Number, s.Time.UTC().Format("20060102T150405Z"), d.Expect.Action)
	return name, append(data, '\n'), err
}
