package main

import "runtime"

// spareHeap is more than a check of an ordinary change allocates in all.
const spareHeap = 40 << 20

// ballast counts as live heap, so Go collects less often. It is never touched, so it takes no memory.
var ballast []byte

// reserveHeap spares a short run its garbage collections and most of its page faults, which
// together would take a third of a check's time.
func reserveHeap() {
	block := make([]byte, 2*spareHeap)
	ballast = make([]byte, spareHeap)
	// Once the block is collected, Go allocates from its pages.
	useHugePages(block)
	runtime.GC()
}
