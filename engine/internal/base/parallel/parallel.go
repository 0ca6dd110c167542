// Package parallel spreads many small jobs over the processor's cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do for every item, with its index, and returns when all calls have ended.
// It keeps one goroutine for each core, because a new goroutine must grow its stack again,
// and with CUE or Rego that takes a tenth of the time.
func Each[T any](items []T, do func(index int, item T)) {
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(items); i = int(taken.Add(1)) - 1 {
				do(i, items[i])
			}
		})
	}
	workers.Wait()
}
