package main

import "runtime/debug"

// spareHeap is more than a check of an ordinary change allocates in all.
const spareHeap = 40 << 20

// reserveHeap spares a short run its garbage collections and most of its page faults, which
// together would take a third of a check's time. The caller keeps the ballast alive. It counts
// as live heap, so Go collects less often, but it is never touched and so takes no memory.
func reserveHeap() (ballast []byte) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	// The next collection frees this block, and Go then allocates from its pages.
	useHugePages(make([]byte, 2*spareHeap))
	return make([]byte, spareHeap)
}
