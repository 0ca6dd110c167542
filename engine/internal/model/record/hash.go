package record

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
)

// Hash hashes a string as upstream does: the SHA-256, in hex, of its JSON form.
// Branch names and candidate ids are made of its first 16 characters.
func Hash(text string) string {
	quoted, _ := json.Marshal(text) // A string always encodes,
	hash, _ := HashJSON(quoted)     // and decodes again.
	return hash
}

// HashJSON hashes any JSON value as upstream does. That is the value as Python
// writes it, with sorted keys, no spaces and ASCII escapes.
func HashJSON(data []byte) (string, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		return "", err
	}
	var sorted strings.Builder
	encoder := json.NewEncoder(&sorted)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(withPythonFloats(value)); err != nil {
		return "", err
	}
	var ascii []byte
	for _, unit := range utf16.Encode([]rune(strings.TrimSuffix(sorted.String(), "\n"))) {
		if unit <= '~' {
			ascii = append(ascii, byte(unit))
		} else {
			ascii = fmt.Appendf(ascii, `\u%04x`, unit)
		}
	}
	return digest(ascii), nil
}

func withPythonFloats(value any) any {
	switch value := value.(type) {
	case map[string]any:
		for key, item := range value {
			value[key] = withPythonFloats(item)
		}
	case []any:
		for i, item := range value {
			value[i] = withPythonFloats(item)
		}
	case json.Number:
		if number, err := value.Float64(); err == nil && strings.ContainsAny(value.String(), ".eE") {
			return json.Number(pythonFloat(number))
		}
	}
	return value
}

func pythonFloat(number float64) string {
	if size := math.Abs(number); size != 0 && (size < 1e-4 || size >= 1e16) {
		return strconv.FormatFloat(number, 'e', -1, 64)
	}
	text := strconv.FormatFloat(number, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}
