// Package shell parses Bash scripts, and knows where its parser is stricter than Bash.
package shell

import (
	"bytes"
	"errors"
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// maxReparsed bounds the bytes that Parse reads again, since each key that it quotes costs a pass.
const maxReparsed = 16 << 20

// Parse parses a Bash script. The parser takes every unquoted array key for arithmetic, so Parse
// quotes those that are not, such as [8:1:4], which means the same to Bash. Lines stay as they
// are in the script, but columns and offsets after such a key do not.
func Parse(script []byte) (*syntax.File, error) {
	file, _, err := parse(script)
	return file, err
}

// parse also returns the text that it parsed last, to which the error's position refers.
func parse(script []byte) (*syntax.File, []byte, error) {
	for read := 0; ; read += len(script) {
		file, err := syntax.NewParser().Parse(bytes.NewReader(script), "")
		if err == nil || read > maxReparsed {
			return file, script, err
		}
		start, end, found := keyAround(script, int(Position(err).Offset()))
		if !found {
			return file, script, err
		}
		quote := []byte{'"'}
		script = slices.Concat(script[:start], quote, script[start:end], quote, script[end:])
	}
}

// Position returns the place of an error of Parse.
func Position(err error) syntax.Pos {
	if otherShell, ok := errors.AsType[syntax.LangError](err); ok {
		return otherShell.Pos
	}
	refused, _ := errors.AsType[syntax.ParseError](err)
	return refused.Pos
}

// keyAround finds the unquoted array key that holds an offset, as in name[key]=, [key]= or ${name[key]}.
func keyAround(script []byte, offset int) (start, end int, found bool) {
	const outside = "[]\"'`()\\\n"
	offset = min(offset, len(script))
	if offset < len(script) && script[offset] == '[' {
		offset++
	}
	start = bytes.LastIndexAny(script[:offset], outside) + 1
	end = offset + bytes.IndexAny(script[offset:], outside)
	found = start > 0 && end >= offset && end > start && end+1 < len(script) &&
		script[start-1] == '[' && script[end] == ']' && bytes.ContainsAny(script[end+1:end+2], "=+}:-#%/")
	return start, end, found
}
