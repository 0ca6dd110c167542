package recipe

import (
	"bytes"
	"crypto/sha256"
	"fmt"

	"mvdan.cc/sh/v3/syntax"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/shell"
)

type parsedScript struct {
	// digest is a hash without comments and layout. A script that does not parse is hashed as it is written.
	digest string
	parses bool
}

// ScriptParses tells whether a shell recipe parses.
func (f *File) ScriptParses() bool { return f.script().parses }

func (f *File) scriptDigest() string { return f.script().digest }

func parseScript(script []byte) parsedScript {
	parsed, err := shell.Parse(script)
	// The parser drops carriage returns, but bash takes them for part of a word.
	if err == nil && !bytes.ContainsRune(script, '\r') {
		var commands bytes.Buffer
		if syntax.NewPrinter(syntax.SingleLine(true)).Print(&commands, parsed) == nil {
			script = commands.Bytes()
		}
	}
	return parsedScript{digest: fmt.Sprintf("%x", sha256.Sum256(script)), parses: err == nil}
}
