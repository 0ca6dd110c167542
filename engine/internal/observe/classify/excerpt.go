package classify

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/klaud-policy/klaud-policy/internal/inert"
)

const (
	// excerptLength leaves room for an ellipsis at the start of 320 characters.
	excerptLength = 315
	// leadIn is how much text before the match an excerpt keeps when it must cut.
	leadIn = 120
)

// excerpt returns the part of a message around the match that starts at the given byte.
func excerpt(message []byte, at int) string {
	if len(message) <= excerptLength || at <= leadIn {
		return shortened(string(message[:min(len(message), (excerptLength+1)*utf8.UTFMax)]))
	}
	start := at - leadIn
	for start < at && !utf8.RuneStart(message[start]) {
		start++
	}
	return "…" + excerpt(message[start:], 0)
}

func shortened(text string) string { return strings.TrimSpace(inert.Shorten(text, excerptLength)) }

// foldable replaces the Kelvin sign and the long s, which regexp takes for "k"
// and "s" when it ignores case and the prefilter does not.
func foldable(message []byte) []byte {
	for _, twin := range []string{"\u212a", "\u017f"} {
		if bytes.Contains(message, []byte(twin)) {
			message = bytes.ReplaceAll(message, []byte(twin), []byte("\ufffd"))
		}
	}
	return message
}
