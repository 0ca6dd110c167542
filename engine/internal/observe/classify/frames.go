package classify

import (
	"bytes"
	"regexp"
)

const (
	// frameReach is how many lines after a frame an error still belongs to it.
	frameReach = 8
	// taggedReach replaces it for lines that name their process, between which other processes may print.
	taggedReach = 64
)

// processTag is how vLLM, PyTorch and `srun --label` say which process printed a line.
var processTag = regexp.MustCompile(`\(\S+ pid=\d+\)|\[rank\d+\]|^ *\d+: `)

// frame is a line that named a frame of a traceback.
type frame struct {
	expression *expression
	text       []byte
	line       int
}

// frames holds a file's latest frames, each at its line's number modulo the length.
type frames [taggedReach]frame

func (f *frames) add(e *expression, text []byte, line int) {
	slot := &f[line%len(f)]
	*slot = frame{e, append(slot.text[:0], text...), line}
}

// above returns the last frame that the process which reports an error has printed, or "".
func (f *frames) above(text []byte, line int) string {
	tag, reach := processTag.Find(text), taggedReach
	if tag == nil {
		reach = frameReach
	}
	for at := line; at >= max(line-reach, 1); at-- {
		if found := f[at%len(f)]; found.line == at && bytes.Equal(processTag.Find(found.text), tag) {
			return shortened(string(found.text[max(found.expression.find(found.text), 0):]))
		}
	}
	return ""
}
