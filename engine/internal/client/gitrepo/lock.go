package gitrepo

import (
	"os"
	"path/filepath"
)

// Lock marks a name as in use by this process until unlock is called. The system drops the lock of a process
// that dies, which [Repo.ClearAbandoned] can then tell. Where files cannot be locked, nothing is marked.
func (r *Repo) Lock(name string) (unlock func()) {
	file, err := os.Create(r.lockPath(name))
	if err != nil {
		return func() {}
	}
	unlock = func() {
		_ = os.Remove(file.Name())
		_ = file.Close()
	}
	if !tryLock(file) {
		unlock()
	}
	return unlock
}

// ClearAbandoned reports whether a process locked a name in this clone and died with it. It says so only once.
func (r *Repo) ClearAbandoned(name string) bool {
	file, err := os.OpenFile(r.lockPath(name), os.O_RDWR, 0)
	if err != nil {
		return false
	}
	defer file.Close()
	return tryLock(file) && os.Remove(file.Name()) == nil
}

func (r *Repo) lockPath(name string) string { return filepath.Join(r.gitDir, "klaud-policy-"+name) }
