package results_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

func readSaved(t *testing.T, content string) (results.Set, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rows")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return results.ReadFiles([]string{path})
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := array(fixed, agentic)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"BOM": "\uFEFF" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "UTF-16": utf16, "zip": string(zipOf(t, "agg.json", utf16)),
	} {
		set, err := readSaved(t, content)
		if got := summary(results.Compare(results.Inputs{Measured: set})); err != nil || got != ">10 >50" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	for want, content := range map[string]string{
		"rows: line 2 is not UTF-8 text":        "[\n\xff]",
		"rows: " + textfile.ErrTooLarge.Error(): strings.Repeat(" ", textfile.MaxSize+1),
	} {
		if _, err := readSaved(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
