package family

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// maxLogLine bounds the part of a log that is searched at once. An engine prints all its arguments on one line.
const maxLogLine = 64 << 10

// Knobs returns the values of the knobs, and whatever keeps a repair from moving them.
func (f *Family) Knobs() (snapshot.Knobs, error) {
	var knobs snapshot.Knobs
	memory, err := f.Recipes.Memory(f.Keys)
	if len(memory.SharedWith) > 0 {
		knobs.Obstacles = append(knobs.Obstacles, snapshot.Obstacle{File: strings.Join(memory.Files, ", "), Kind: "shared"})
	}
	for _, knob := range memory.Knobs {
		if knob.Computed {
			knobs.Obstacles = append(knobs.Obstacles, snapshot.Obstacle{File: knob.File, Kind: "computed", Knob: knob.Name})
		} else {
			knobs.Values = append(knobs.Values, snapshot.Knob{File: knob.File, At: knob.At, Value: knob.Value, Unset: knob.Unset})
		}
	}
	for _, lack := range memory.Without {
		knobs.Obstacles = append(knobs.Obstacles, snapshot.Obstacle{File: lack.Recipe, Kind: "absent", Detail: lack.Why})
	}
	return knobs, err
}

// WouldWrite reports whether a class of failure calls for a knob that the recipes lack.
func (f *Family) WouldWrite(knobs snapshot.Knobs, class string) bool {
	return slices.ContainsFunc(knobs.Values, func(knob snapshot.Knob) bool { return knob.Unset && f.Recipes.Answers(nameOf(knob), class) })
}

func nameOf(knob snapshot.Knob) string { return knob.At[strings.LastIndex(knob.At, " ")+1:] }

// WithLogged gives each unset knob the first value that a log shows for it, in place of the engine's
// default. A value that a recipe sets is passed over, because it is another role's.
func WithLogged(knobs []snapshot.Knob, log io.Reader) ([]snapshot.Knob, error) {
	logged := slices.Clone(knobs)
	pending := map[int]*regexp.Regexp{}
	for i, knob := range knobs {
		if knob.Unset {
			pending[i] = regexp.MustCompile(recipe.NamePattern(strings.ToLower(nameOf(knob)), "[-_ ]") + `["']?[=: (]{1,3}(\d+(?:\.\d+)?)\b`)
		}
	}
	for reader := bufio.NewReaderSize(log, maxLogLine); len(pending) > 0; {
		line, _, err := reader.ReadLine()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		line = bytes.ToLower(line)
		for i, pattern := range pending {
			if match := pattern.FindSubmatch(line); match != nil {
				if value, _ := strconv.ParseFloat(string(match[1]), 64); couldBe(knobs[i], value, knobs) {
					logged[i].Value = value
					delete(pending, i)
				}
			}
		}
	}
	return logged, nil
}

// couldBe tells whether a logged value can be that of an unset knob. A fraction stays one, and a whole number too.
func couldBe(unset snapshot.Knob, value float64, all []snapshot.Knob) bool {
	return value > 0 && (value < 1) == (unset.Value < 1) && !slices.ContainsFunc(all, func(set snapshot.Knob) bool {
		return !set.Unset && set.Value == value && recipe.SameName(nameOf(set), nameOf(unset))
	})
}
