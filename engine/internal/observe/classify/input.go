package classify

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"unicode"
	"unicode/utf8"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/logfile"
)

// OnNoText returns signatures that call warn when they are given a log or an archive
// in which every file is empty or binary. s itself does not change.
func (s *Signatures) OnNoText(warn func()) *Signatures {
	warning := *s
	warning.noText = warn
	return &warning
}

// walk visits every file of a log or an archive.
func (s *Signatures) walk(ctx context.Context, log io.Reader, visit logfile.Visitor) error {
	anyText := false
	err := logfile.Walk(ctx, log, logfile.DefaultLimits, func(name string, text io.Reader) error {
		buffered := bufio.NewReader(text)
		head, err := buffered.Peek(buffered.Size())
		if err != nil && err != io.EOF { //nolint:errorlint // Readers return io.EOF itself.
			return err
		}
		anyText = anyText || isText(head)
		return visit(name, buffered)
	})
	if err == nil && !anyText && s.noText != nil {
		s.noText()
	}
	return err
}

// isText allows for terminal codes and a few broken characters.
func isText(head []byte) bool {
	head, odd := bytes.TrimSpace(head), 0
	for _, r := range string(head) {
		if r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r) && r != '\x1b' {
			odd++
		}
	}
	return 4*odd < len(head)
}
