package yamldoc

import (
	"bytes"
	"slices"
	"strings"
)

// maxMends bounds the work on a file that is indented with tabs throughout.
const maxMends = 200

// Mend replaces stray tabs with spaces and drops a "---" that ends the file. It returns src
// itself unless the result is valid YAML.
func Mend(src []byte) []byte {
	lines := slices.Collect(bytes.Lines(src))
	for range maxMends {
		mended := bytes.Join(lines, nil)
		_, err := Parse(mended)
		switch {
		case err == nil:
			return mended
		case err.Line > len(lines):
			return src
		case err.Cause == "tab":
			lines = untab(lines, err.Line-1, err.Column-1)
		case err.Cause == "second-document" && string(bytes.TrimSpace(bytes.Join(lines[err.Line-1:], nil))) == "---":
			lines = lines[:err.Line-1]
		default:
			return src
		}
	}
	return src
}

// untab turns the tabs that indent any line into two spaces each or, if there are none, the
// tab at one place into a space.
func untab(lines [][]byte, row, column int) [][]byte {
	indented := false
	for i, line := range lines {
		content := bytes.TrimLeft(line, " \t")
		if indent := string(line[:len(line)-len(content)]); strings.Contains(indent, "\t") {
			lines[i], indented = append([]byte(strings.ReplaceAll(indent, "\t", "  ")), content...), true
		}
	}
	if line := bytes.Runes(lines[row]); !indented && column < len(line) {
		line[column] = ' '
		lines[row] = []byte(string(line))
	}
	return lines
}
