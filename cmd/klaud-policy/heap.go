package main

import "runtime/debug"

// spareHeap is more than a check of an ordinary change allocates in all.
const spareHeap = 40 << 20

// ballast counts as live heap, so Go collects less often. It is never touched, so it takes no memory.
var ballast []byte

// reserveHeap spares a short run its garbage collections and most of its page faults, which
// together would take a third of a check's time.
func reserveHeap() {
	percent := debug.SetGCPercent(-1)
	// The next collection frees this block, and Go then allocates from its pages.
	useHugePages(make([]byte, 2*spareHeap))
	ballast = make([]byte, spareHeap)
	debug.SetGCPercent(percent)
}
