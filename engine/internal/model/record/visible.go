package record

import (
	"regexp"
	"strings"
)

var htmlComment = regexp.MustCompile(`(?s)<!--.*?-->\n?`)

// Visible returns a body or a comment without its hidden records.
func Visible(body string) string { return strings.TrimSpace(htmlComment.ReplaceAllString(body, "")) }
