package logfile

import (
	"bytes"
	"errors"
	"io"
)

const (
	// Window is the longest line that is read in one piece. A longer one comes
	// in pieces that each repeat its start, which says what kind of line it is,
	// and the end of the piece before, so that no message is cut in two.
	Window = 64 << 10

	repeatedStart = 256
	overlap       = 2 << 10
)

// Blocks calls visit with consecutive runs of whole lines, free of terminal
// codes, in constant memory. A block without a final newline is a piece of a
// long line or the end of the text. The bytes are valid only during the call.
func Blocks(text io.Reader, visit func(block []byte)) error {
	buffer, cleaned := make([]byte, 0, Window), make([]byte, 0, Window)
	for {
		var err error
		if buffer, err = fill(buffer, text); errors.Is(err, io.EOF) {
			visit(withoutCodes(buffer, cleaned))
			return nil
		} else if err != nil {
			return err
		}
		if end := bytes.LastIndexByte(buffer, '\n') + 1; end > 0 {
			visit(withoutCodes(buffer[:end], cleaned))
			buffer = append(buffer[:0], buffer[end:]...)
		} else {
			visit(withoutCodes(buffer, cleaned))
			buffer = append(append(buffer[:repeatedStart], "…"...), buffer[Window-overlap:]...)
		}
	}
}

// fill differs from io.ReadFull in that the end of the text and a source that
// was cut short stay different errors.
func fill(buffer []byte, r io.Reader) ([]byte, error) {
	for len(buffer) < cap(buffer) {
		n, err := r.Read(buffer[len(buffer):cap(buffer)])
		if buffer = buffer[:len(buffer)+n]; err != nil {
			return buffer, err
		}
	}
	return buffer, nil
}

const escape = 0x1b

// scriptColour follows the timestamp where the Actions runner echoes a step's script.
var scriptColour = []byte("\x1b[36;1m")

// spelledEscape starts a terminal code that `gh` has made printable.
var spelledEscape = []byte("^[[")

// withoutCodes drops terminal escape sequences, using scratch if there are any.
// An echoed script line gets the "+ " of a shell trace in place of its colour.
func withoutCodes(text, scratch []byte) []byte {
	if bytes.Contains(text, spelledEscape) {
		text = bytes.ReplaceAll(text, spelledEscape, []byte("\x1b["))
	}
	at := bytes.IndexByte(text, escape)
	if at < 0 {
		return text
	}
	for ; at >= 0; at = bytes.IndexByte(text, escape) {
		scratch, text = append(scratch, text[:at]...), text[at:]
		if bytes.HasPrefix(text, scriptColour) && bytes.HasSuffix(scratch, []byte("Z ")) {
			scratch = append(scratch, "+ "...)
		}
		text = text[codeLength(text):]
	}
	return append(scratch, text...)
}

// codeLength measures the escape sequence that text starts with. It never includes a line end.
func codeLength(text []byte) int {
	n := 1
	if n < len(text) && text[n] == '[' {
		n++
		for n < len(text) && text[n] >= '0' && text[n] <= '?' {
			n++
		}
	}
	for n < len(text) && text[n] >= ' ' && text[n] <= '/' {
		n++
	}
	if n < len(text) && text[n] >= '0' && text[n] <= '~' {
		n++
	}
	return n
}

// Message returns a line as its program wrote it: without a byte order mark, the timestamp that
// GitHub Actions puts first, and the job and step that `gh run view --log` puts before that.
func Message(line []byte) []byte {
	line, stamped := cutTimestamp(line)
	if stamped {
		return line
	}
	if job := bytes.IndexByte(line, '\t'); job > 0 {
		_, rest, _ := bytes.Cut(line[job+1:], []byte("\t"))
		if rest, stamped = cutTimestamp(rest); stamped {
			return rest
		}
	}
	return line
}

func cutTimestamp(line []byte) (rest []byte, found bool) {
	line = bytes.TrimPrefix(line, []byte("\ufeff"))
	end := len("2006-01-02T15:04:05")
	if len(line) <= end || line[4] != '-' || line[10] != 'T' || line[13] != ':' {
		return line, false
	}
	for end < len(line) && (line[end] == '.' || line[end]-'0' <= 9) {
		end++
	}
	if rest, found = bytes.CutPrefix(line[end:], []byte("Z ")); found {
		return rest, true
	}
	return line, false
}
