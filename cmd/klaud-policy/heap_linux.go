package main

import "golang.org/x/sys/unix"

// useHugePages is only advice, so a kernel that refuses it does no harm.
func useHugePages(block []byte) { _ = unix.Madvise(block, unix.MADV_HUGEPAGE) }
