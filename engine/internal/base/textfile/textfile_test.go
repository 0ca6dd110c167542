package textfile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestDecode(t *testing.T) {
	for raw, want := range map[string]Encoding{
		"a:é": UTF8, "\ufeffa:é": UTF8BOM,
		"\xff\xfea\x00:\x00\xe9\x00": UTF16, "\xfe\xff\x00a\x00:\x00\xe9": UTF16, "a\x00:\x00\xe9\x00": UTF16, "\x00a\x00:\x00\xe9": UTF16,
	} {
		if text, encoding, err := Decode([]byte(raw)); string(text) != "a:é" || encoding != want || err != nil {
			t.Errorf("%q: got %q, %s, %v", raw, text, encoding, err)
		}
	}
	_, _, err := Decode([]byte("a\nb\xe9\nc\n"))
	if failure, ok := errors.AsType[*EncodingError](err); !ok || failure.Line != 2 {
		t.Errorf("Latin-1 gave %v", err)
	}
}

func TestReadRefusesAFileOverTheLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, MaxSize+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestWriteReplacesTheFileAndKeepsItsMode(t *testing.T) {
	path := filepath.Join(t.TempDir(), "script")
	if err := os.WriteFile(path, []byte("old"), 0o700); err != nil {
		t.Fatal(err)
	}
	before, _ := os.Stat(path)
	if err := Write(path, []byte("new")); err != nil {
		t.Fatal(err)
	}
	after, _ := os.Stat(path)
	if text, _ := Read(path); string(text) != "new" || after.Mode() != before.Mode() || os.SameFile(before, after) {
		t.Errorf("%q with mode %v; written in place: %v", text, after.Mode(), os.SameFile(before, after))
	}
}
