package classify

import (
	"bytes"
	"io"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/logfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/prefilter"
)

// blocksInFlight bounds memory, and how many cores one log can use.
const blocksInFlight = 16

// filteredBlock is a run of lines whose hits are valid once ready has been signalled.
type filteredBlock struct {
	text  []byte
	hits  []prefilter.Hit
	ready chan struct{}
}

// eachLine visits every line, without its timestamp, with the patterns that may match it.
// The pieces of a very long line have the same number. visit may change candidates.
func eachLine(text io.Reader, filter *prefilter.Filter, visit func(number int, line []byte, candidates []int)) error {
	number, candidates := 1, make([]int, 0, 64)
	return eachFiltered(text, filter, func(block []byte, hits []prefilter.Hit) {
		end := 0
		for line := range bytes.Lines(block) {
			end += len(line)
			candidates = append(candidates[:0], filter.Unfiltered...)
			for ; len(hits) > 0 && hits[0].Position < end; hits = hits[1:] {
				candidates = append(candidates, hits[0].Pattern)
			}
			if len(candidates) > 1 {
				slices.Sort(candidates)
				candidates = slices.Compact(candidates)
			}
			visit(number, logfile.Message(line), candidates)
			if line[len(line)-1] == '\n' {
				number++
			}
		}
	})
}

// eachFiltered prefilters the blocks of a text in parallel, and visits them in order.
func eachFiltered(text io.Reader, filter *prefilter.Filter, visit func(block []byte, hits []prefilter.Hit)) error {
	free, queue := make(chan *filteredBlock, blocksInFlight), make(chan *filteredBlock, blocksInFlight)
	for range blocksInFlight {
		free <- &filteredBlock{ready: make(chan struct{}, 1)}
	}
	var err error
	go func() {
		defer close(queue)
		err = logfile.Blocks(text, func(lines []byte) {
			block := <-free
			block.text = append(block.text[:0], lines...)
			go func() {
				block.hits = filter.Find(block.text, block.hits[:0])
				block.ready <- struct{}{}
			}()
			queue <- block
		})
	}()
	for block := range queue {
		<-block.ready
		visit(block.text, block.hits)
		free <- block
	}
	return err
}
