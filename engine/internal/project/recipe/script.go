package recipe

import (
	"bytes"
	"crypto/sha256"
	"fmt"

	"mvdan.cc/sh/v3/syntax"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/shell"
)

// digestScript hashes a shell script without its comments and layout. A script that does not
// parse is hashed as it is written.
func digestScript(script []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(commandsOf(script)))
}

func commandsOf(script []byte) []byte {
	// The parser drops carriage returns, but bash takes them for part of a word.
	if bytes.ContainsRune(script, '\r') {
		return script
	}
	parsed, err := shell.Parse(script)
	if err != nil {
		return script
	}
	var commands bytes.Buffer
	if err := syntax.NewPrinter(syntax.SingleLine(true)).Print(&commands, parsed); err != nil {
		return script
	}
	return commands.Bytes()
}
