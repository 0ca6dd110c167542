package cueschema

import (
	"bytes"
	"slices"
	"strings"
)

// Needed returns the sources that some definitions depend on. Compiling only those keeps
// start-up short. It reads names from the text, so it may keep a file too many but never too few.
func Needed(sources []Source, definitions ...string) []Source {
	if slices.ContainsFunc(sources, func(source Source) bool { return source.Overlay }) {
		return sources
	}
	declarers := map[string][]int{}
	for i, source := range sources {
		for _, name := range declaredNames(source.Data) {
			declarers[name] = append(declarers[name], i)
		}
	}
	kept := make([]bool, len(sources))
	for pending := slices.Clone(definitions); len(pending) > 0; pending = pending[1:] {
		for _, i := range declarers[pending[0]] {
			if !kept[i] {
				kept[i] = true
				pending = append(pending, mentionedNames(sources[i].Data)...)
			}
		}
	}
	var needed []Source
	for i, source := range sources {
		if kept[i] {
			needed = append(needed, source)
		}
	}
	return needed
}

// declaredNames relies on `cue fmt`: a top-level field starts its line.
func declaredNames(src []byte) []string {
	var names []string
	for line := range bytes.Lines(src) {
		if name, _, found := bytes.Cut(line, []byte(":")); found && !bytes.ContainsFunc(name, endsName) {
			names = append(names, string(name))
		}
	}
	return names
}

func mentionedNames(src []byte) []string {
	var names []string
	for line := range bytes.Lines(src) {
		if !bytes.HasPrefix(bytes.TrimSpace(line), []byte("//")) {
			names = append(names, strings.FieldsFunc(string(line), endsName)...)
		}
	}
	return names
}

func endsName(r rune) bool {
	letter := 'a' <= r|0x20 && r|0x20 <= 'z'
	return !letter && r != '#' && r != '_' && (r < '0' || r > '9')
}
