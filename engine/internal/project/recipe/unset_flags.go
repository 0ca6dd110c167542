package recipe

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// unsetFlags finds the knobs that could be added to a shell recipe's server command. That is safe only
// if the script starts one server, and nowhere names the knob: a variable might carry it.
func (l *Loader) unsetFlags(file *File) (knobs []Knob, why string) {
	engine, end, found := l.onlyServer(file.Text)
	if !found {
		return nil, ""
	}
	mentioned := func(name string) bool { return regexp.MustCompile("(?i)" + NamePattern(name, "[-_]")).Match(file.Text) }
	for _, name := range l.knobNames() {
		settings := l.describe(name)
		switch value, known := settings.Defaults[engine]; {
		case !known, settings.Under != "", mentioned(name):
		case slices.ContainsFunc(settings.OverriddenBy, mentioned):
			why = lackOverridden
		default:
			knobs = append(knobs, Knob{
				File: file.Path, Line: file.lineAt(end), Name: name, Value: value, Unset: true, Whole: settings.Step != fractionStep,
				Start: end, End: end, Before: " --" + name + " ",
			})
		}
	}
	return knobs, why
}

// onlyServer returns the engine of a script's one server command, and where its last word ends.
func (l *Loader) onlyServer(script []byte) (engine string, end int, found bool) {
	parsed, err := syntax.NewParser().Parse(bytes.NewReader(script), "")
	if err != nil || bytes.ContainsRune(script, '\r') {
		return "", 0, false
	}
	count := 0
	syntax.Walk(parsed, func(node syntax.Node) bool {
		words := commandWords(node)
		if name := l.engineStartedBy(words); name != "" {
			engine, end, count = name, int(words[len(words)-1].End().Offset()), count+1
		}
		return true
	})
	return engine, end, count == 1
}

// commandWords returns the words of a command, or of an array that may be run as one.
func commandWords(node syntax.Node) []*syntax.Word {
	var words []*syntax.Word
	switch node := node.(type) {
	case *syntax.CallExpr:
		words = node.Args
	case *syntax.ArrayExpr:
		for _, element := range node.Elems {
			if element.Value != nil {
				words = append(words, element.Value)
			}
		}
	}
	return words
}

func (l *Loader) engineStartedBy(words []*syntax.Word) string {
	for engine, commands := range l.repair.ServerCommands {
		for _, command := range commands {
			want := strings.Fields(command)
			if len(words) >= len(want) && slices.EqualFunc(words[:len(want)], want, func(word *syntax.Word, text string) bool { return word.Lit() == text }) {
				return engine
			}
		}
	}
	return ""
}
