package shell

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// BashRefuses reports whether Bash, too, is known to refuse a script that Parse refuses. Bash reads
// arithmetic, most of ${...}, backquotes and here-documents only when it runs them, so a script
// with an error in one of those may be valid, or may never reach it.
func BashRefuses(script []byte) bool {
	_, script, err := parse(script)
	var refused syntax.ParseError
	if !errors.As(err, &refused) || !isGrammarError(refused.Text) {
		return false
	}
	offset := min(int(refused.Pos.Offset()), len(script))
	lineStart := bytes.LastIndexByte(script[:offset], '\n') + 1
	// From Bash 5.3 on, and to the parser, "${ " opens a list of commands. Older versions pass over it.
	if bytes.ContainsRune(script[lineStart:offset], '`') || containsAny(string(script[:offset]), "${ ", "${\n", "${|") {
		return false
	}
	// The lines before the error end in whatever construct holds it.
	_, err = syntax.NewParser().Parse(bytes.NewReader(script[:lineStart]), "")
	return err == nil || !containsAny(err.Error(), "here-document", "quote \"`\"")
}

// isGrammarError knows the parser's messages on unbalanced keywords, quotes and brackets, and on misplaced operators.
func isGrammarError(message string) bool {
	return containsAny(message,
		"must end with", "must be followed by", "can only be used", "can only immediately follow", "reached EOF", "matching `[[`",
		"a command can only contain words", "statements must be separated", "not a valid test operator", "case patterns must",
		"array element values",
	) && !containsAny(message, "((", "[` with `]`", "expression", "operator like")
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
