// Package journal keeps applied decisions with their snapshots, for people and for replay. Nothing reads it to decide.
package journal

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/textfile"
)

// Version is the format of the entries that this build writes.
const Version = 1

// Entry is one file of a journal: the CUE definition #JournalEntry.
type Entry struct {
	Version  int               `json:"version"`
	Snapshot snapshot.Snapshot `json:"snapshot"`
	Decision decide.Decision   `json:"decision"`
}

// Keep writes an entry into dir. Names sort by pull request and time, and differ for different entries.
func Keep(dir string, s snapshot.Snapshot, d decide.Decision) error {
	data, err := json.MarshalIndent(Entry{Version, s, d}, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	digest := sha256.Sum256(data)
	name := fmt.Sprintf("pr%d-%s-%03d-%s-%x.json", s.Pull.Number, s.Time.UTC().Format("20060102T150405Z"), len(s.Records), d.Action, digest[:4])
	return textfile.Write(filepath.Join(dir, name), append(data, '\n'))
}
