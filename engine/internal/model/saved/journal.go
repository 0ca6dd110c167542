package saved

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// JournalVersion is the format of the entries that this build writes.
const JournalVersion = 1

// JournalEntry is one file of a journal: the CUE definition #JournalEntry.
type JournalEntry struct {
	Version  int               `json:"version"`
	Snapshot snapshot.Snapshot `json:"snapshot"`
	Decision decision.Decision `json:"decision"`
}

// WriteJournalEntry writes an entry into dir. Names sort by pull request and time, and differ for different entries.
func WriteJournalEntry(dir string, s snapshot.Snapshot, d decision.Decision) error {
	data, err := json.MarshalIndent(JournalEntry{JournalVersion, s, d}, "", "  ")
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
