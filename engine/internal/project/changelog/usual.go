package changelog

import (
	"bytes"
)

// hasUsualForm tells whether an entry is written in the plainest way, which always parses. Every
// check asks whether the whole changelog parses, and this spares it nine entries in ten.
func hasUsualForm(body []byte) bool {
	rest, inList := bytes.CutPrefix(body, []byte("- "+keysField+":\n"))
	if !inList {
		return false
	}
	for line := range bytes.SplitSeq(rest, []byte("\n")) {
		if item, isItem := bytes.CutPrefix(line, []byte("    - ")); isItem && inList && isUsualValue(item) {
			continue
		}
		field, indented := bytes.CutPrefix(line, []byte("  "))
		name, value, hasValue := bytes.Cut(field, []byte(": "))
		if !hasValue {
			name, inList = bytes.CutSuffix(name, []byte(":"))
		}
		if !indented || len(name) > maxUsualName || !isWord(name) || (hasValue && !isUsualValue(value)) || (!hasValue && !inList) {
			return false
		}
		inList = !hasValue
	}
	return true
}

// maxUsualName is well below the length at which YAML stops taking a key.
const maxUsualName = 100

// isUsualValue tells a word, or printable text in double quotes that has no escape.
func isUsualValue(value []byte) bool {
	if len(value) < 2 || value[0] != '"' || value[len(value)-1] != '"' {
		return isWord(value)
	}
	return !bytes.ContainsFunc(value[1:len(value)-1], func(r rune) bool {
		return r < ' ' || r == '"' || r == '\\' || (0x7f <= r && r < 0xa0) || r == '\u2028' || r == '\u2029' || r >= '\ufffd'
	})
}

// isWord tells a config key, a field name or a link.
func isWord(text []byte) bool {
	return len(text) > 0 && 'a' <= text[0] && text[0] <= 'z' && text[len(text)-1] != ':' &&
		!bytes.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' })
}
