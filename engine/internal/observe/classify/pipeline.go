package classify

import (
	"io"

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
