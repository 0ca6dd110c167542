package classify

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

const (
	// excerptBytes leaves room for an ellipsis at each end of 320 bytes.
	excerptBytes = 314
	// leadIn is how much text before the match an excerpt keeps when it must cut.
	leadIn = 120
)

// excerpt returns the part of a message around the match that starts at the given byte.
func excerpt(message []byte, at int) string {
	if len(message) <= excerptBytes || at <= leadIn {
		return shortened(string(message[:min(len(message), excerptBytes+utf8.UTFMax)]))
	}
	start := at - leadIn
	for start < at && !utf8.RuneStart(message[start]) {
		start++
	}
	return "…" + excerpt(message[start:], 0)
}

// shortened returns text as valid UTF-8 of a bounded length.
func shortened(text string) string {
	if len(text) > excerptBytes {
		end := excerptBytes
		for end > excerptBytes-utf8.UTFMax && !utf8.RuneStart(text[end]) {
			end--
		}
		text = text[:end] + "…"
	}
	return strings.TrimSpace(strings.ToValidUTF8(text, "\ufffd"))
}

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
