package pulltext

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

const masked = "***"

// Masker hides secrets in text.
type Masker struct{ patterns []*regexp.Regexp }

// NewMasker hides the given secrets and what the named patterns match. Of a
// pattern with a group, it hides only the first group; an empty one is off.
func NewMasker(patterns map[string]string, secrets ...string) (*Masker, error) {
	var m Masker
	for _, secret := range secrets {
		if secret = strings.ToValidUTF8(secret, ""); secret != "" {
			m.patterns = append(m.patterns, regexp.MustCompile(regexp.QuoteMeta(secret)))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(patterns)) {
		pattern, err := regexp.Compile(patterns[name])
		if err != nil {
			return nil, fmt.Errorf("setting reports.secrets.%s: %w", name, err)
		}
		if patterns[name] != "" {
			m.patterns = append(m.patterns, pattern)
		}
	}
	return &m, nil
}

// Mask returns text with each secret replaced by three stars.
func (m *Masker) Mask(text string) string {
	// Every pattern sees the original, so that one's stars cannot hide a match from the next.
	var spans [][]int
	for _, pattern := range m.patterns {
		group := 2 * min(pattern.NumSubexp(), 1)
		for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
			if match[group] < match[group+1] {
				spans = append(spans, match[group:group+2])
			}
		}
	}
	slices.SortFunc(spans, func(a, b []int) int { return cmp.Compare(a[0], b[0]) })
	var out strings.Builder
	end := 0
	for _, span := range spans {
		if span[0] >= end {
			out.WriteString(text[end:span[0]] + masked)
		}
		end = max(end, span[1])
	}
	return out.String() + text[end:]
}
