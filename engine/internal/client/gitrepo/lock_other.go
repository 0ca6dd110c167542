//go:build !linux && !darwin

package gitrepo

import "os"

func tryLock(*os.File) bool { return false }
