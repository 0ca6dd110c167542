// Package textfile reads text however an editor saved it, and writes it atomically.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"github.com/google/renameio/v2"
	"golang.org/x/text/encoding/unicode"
)

// MaxSize bounds every file that is read whole. The largest real one is about 1 MiB.
const MaxSize = 32 << 20

// ErrTooLarge refuses a file over MaxSize.
var ErrTooLarge = fmt.Errorf("file is larger than the limit of %d MiB", MaxSize>>20)

// Encoding is how a file's text was stored.
type Encoding string

// The encodings that Decode reads.
const (
	UTF8    Encoding = "UTF-8"
	UTF8BOM Encoding = "UTF-8 with a byte order mark"
	UTF16   Encoding = "UTF-16"
)

// EncodingError reports the first line that is not text.
type EncodingError struct{ Line int }

func (e *EncodingError) Error() string {
	return fmt.Sprintf("line %d is not UTF-8 text; save the file as UTF-8", e.Line)
}

// Decode returns raw as UTF-8 without a byte order mark. Line endings stay as they are.
func Decode(raw []byte) ([]byte, Encoding, error) {
	if order, ok := utf16Order(raw); ok {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(raw)
		return text, UTF16, err
	}
	encoding := UTF8
	text, marked := bytes.CutPrefix(raw, []byte("\ufeff"))
	if marked {
		encoding = UTF8BOM
	}
	if utf8.Valid(text) {
		return text, encoding, nil
	}
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if !utf8.Valid(line) {
			break
		}
	}
	return nil, encoding, &EncodingError{Line: number}
}

// utf16Order recognises UTF-16 by its mark, or by the NULs between its first ASCII characters.
func utf16Order(raw []byte) (unicode.Endianness, bool) {
	spaced := func(text, gap int) bool {
		return len(raw) >= 4 && raw[text] != 0 && raw[text+2] != 0 && raw[gap] == 0 && raw[gap+2] == 0
	}
	if bytes.HasPrefix(raw, []byte{0xff, 0xfe}) || spaced(0, 1) {
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, bytes.HasPrefix(raw, []byte{0xfe, 0xff}) || spaced(1, 0)
}

// ReadAll reads r to its end, refusing more than MaxSize bytes.
func ReadAll(r io.Reader) ([]byte, error) {
	raw, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if len(raw) > MaxSize {
		return nil, ErrTooLarge
	}
	return raw, err
}

// Read returns the decoded text of the file at path.
func Read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	raw, err := ReadAll(file)
	if err == nil {
		raw, _, err = Decode(raw)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return raw, nil
}

// Write replaces the file at path in one step and keeps its permissions.
func Write(path string, data []byte) error {
	return renameio.WriteFile(path, data, 0o644, renameio.WithExistingPermissions())
}

// Line returns line number n of text, counted from 1, without its line ending.
func Line(text []byte, n int) string {
	for line := range bytes.Lines(text) {
		if n--; n == 0 {
			return string(bytes.TrimRight(line, "\r\n"))
		}
	}
	return ""
}

// LineAt returns the number of the line that holds the byte at offset.
func LineAt(text []byte, offset int) int {
	return bytes.Count(text[:offset], []byte("\n")) + 1
}

// MissingLines returns the lines of before that after lacks, trimmed. A repeated line counts each
// time, and white space does not count.
func MissingLines(before, after []byte) []string {
	key := func(line []byte) string { return string(bytes.Join(bytes.Fields(line), []byte(" "))) }
	left := map[string]int{}
	for line := range bytes.Lines(after) {
		left[key(line)]++
	}
	var missing []string
	for line := range bytes.Lines(before) {
		text := key(line)
		if left[text]--; left[text] < 0 && text != "" {
			missing = append(missing, string(bytes.TrimSpace(line)))
		}
	}
	return missing
}
