package inert

import "strings"

// Shorten returns s as valid UTF-8 of at most limit characters. An ellipsis marks a cut.
func Shorten(s string, limit int) string {
	count, lastKept := 0, 0
	for offset := range s {
		if count++; count > max(limit, 1) {
			return strings.ToValidUTF8(s[:lastKept], "\ufffd") + "…"
		}
		lastKept = offset
	}
	return strings.ToValidUTF8(s, "\ufffd")
}
