package logfile_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/logfile"
)

func closed(w io.Closer, out *strings.Builder) string {
	testkit.Must(0, w.Close())
	return out.String()
}

func gzipped(text string) string {
	var out strings.Builder
	w := gzip.NewWriter(&out)
	testkit.Must(io.WriteString(w, text))
	return closed(w, &out)
}

func zipped(namesAndTexts ...string) string {
	var out strings.Builder
	w := zip.NewWriter(&out)
	for pair := range slices.Chunk(namesAndTexts, 2) {
		testkit.Must(io.WriteString(testkit.Must(w.CreateHeader(&zip.FileHeader{Name: pair[0]})), pair[1]))
	}
	return closed(w, &out)
}

func tarred(name, text string) string {
	var out strings.Builder
	w := tar.NewWriter(&out)
	testkit.Must(0, w.WriteHeader(&tar.Header{Name: "link", Typeflag: tar.TypeSymlink, Linkname: "../elsewhere"}))
	testkit.Must(0, w.WriteHeader(&tar.Header{Name: name, Size: int64(len(text))}))
	testkit.Must(io.WriteString(w, text))
	return closed(w, &out)
}

// read returns the cleaned text of each file.
func read(ctx context.Context, input string, limits logfile.Limits) (map[string]string, error) {
	files := map[string]string{}
	err := logfile.Walk(ctx, strings.NewReader(input), limits, func(name string, text io.Reader) error {
		return logfile.Blocks(text, func(block []byte) { files[name] += string(block) })
	})
	return files, err
}

func TestEveryFormGivesTheText(t *testing.T) {
	const text = "one\n显存 two\n"
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) string {
		return testkit.Must(unicode.UTF16(order, bom).NewEncoder().String(text))
	}
	plain := map[string]string{"": text}
	for name, c := range map[string]struct {
		input string
		want  map[string]string
	}{
		"plain":             {text, plain},
		"empty":             {"", map[string]string{"": ""}},
		"gzip":              {gzipped(text), plain},
		"gzip in two parts": {gzipped(text[:2]) + gzipped(text[2:]), plain},
		"UTF-16LE":          {utf16(unicode.LittleEndian, unicode.UseBOM), plain},
		"UTF-16BE":          {utf16(unicode.BigEndian, unicode.UseBOM), plain},
		"UTF-16LE, no mark": {utf16(unicode.LittleEndian, unicode.IgnoreBOM), plain},
		"UTF-16BE, no mark": {utf16(unicode.BigEndian, unicode.IgnoreBOM), plain},
		"terminal codes":    {"\x1b[1;31mone\x1b[0m\x1b[K\x1b(B\n\x1b[?25l显存 two\x1b\n", plain},
		"echoed script":     {"01Z \x1b[36;1mecho\x1b[0m", map[string]string{"": "01Z + echo"}},
		"zip":               {zipped("d/", "", "d/a.log", text, "../b", "b"), map[string]string{"d/a.log": text, "../b": "b"}},
		"tar.gz in a zip":   {zipped("logs.tgz", gzipped(tarred("w0.out", text))), map[string]string{"logs.tgz/w0.out": text}},
	} {
		got, err := read(t.Context(), c.input, logfile.DefaultLimits)
		if diff := cmp.Diff(c.want, got); err != nil || diff != "" {
			t.Errorf("%s: error %v, (-want +got):\n%s", name, err, diff)
		}
	}
}

func TestRefusals(t *testing.T) {
	limits := logfile.Limits{Bytes: 1 << 20, Files: 2, Depth: 2}
	half := strings.Repeat("x", 1<<19+1)
	for name, c := range map[string]struct{ input, want string }{
		"long text":       {half + half, "larger than the limit of 1 MiB"},
		"gzip bomb":       {gzipped(half + half), "larger than the limit of 1 MiB"},
		"large in sum":    {zipped("a", gzipped(half), "b", gzipped(half)), `entry "b": the log is larger`},
		"many entries":    {zipped("a", "", "b", "", "c", ""), "more than 2 entries"},
		"deep nesting":    {gzipped(gzipped(gzipped("x"))), "nested more than 2 deep"},
		"gzip cut short":  {gzipped(half)[:100], "gzip data is cut short"},
		"zip cut short":   {zipped("a", "text")[:40], "unreadable zip"},
		"zip with damage": {strings.Replace(zipped("a", "text"), "text", "next", 1), "checksum error"},
		"zstd":            {"\x28\xb5\x2f\xfd....", "compression is not supported"},
	} {
		if _, err := read(t.Context(), c.input, limits); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: error = %v, want %q", name, err, c.want)
		}
	}
}

func TestHugeZipDirectoryIsRefusedBeforeItIsLoaded(t *testing.T) {
	var entries []string
	for i := range 100 {
		entries = append(entries, fmt.Sprint(i, strings.Repeat("n", 60_000)), "")
	}
	files, err := read(t.Context(), zipped(entries...), logfile.DefaultLimits)
	if err == nil || len(files) > 0 {
		t.Errorf("read %d files with error %v, want a refusal", len(files), err)
	}
}

func TestCancellingStopsTheRead(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := read(ctx, "text", logfile.DefaultLimits); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
}

func TestLongLineComesInPiecesThatKeepItsStartAndEveryMessage(t *testing.T) {
	const message = "the whole message"
	for at := logfile.Window - 30; at < logfile.Window; at++ {
		line := "start " + strings.Repeat("x", at) + message + strings.Repeat("x", 3*logfile.Window)
		found := false
		testkit.Must(0, logfile.Blocks(strings.NewReader(line), func(block []byte) {
			found = found || bytes.Contains(block, []byte(message))
			if !bytes.HasPrefix(block, []byte("start ")) || len(block) > logfile.Window {
				t.Fatalf("a piece of %d bytes starts with %.10q", len(block), block)
			}
		}))
		if !found {
			t.Fatalf("the message at byte %d was cut in two", at)
		}
	}
}

func TestMessage(t *testing.T) {
	for line, want := range map[string]string{
		"\ufeff2026-03-02T10:00:00.1234567Z   text": "  text",
		"2026-03-02T10:00:00Z text":                 "text",
		"2026-03-02 10:00:00 INFO text":             "2026-03-02 10:00:00 INFO text",
		"2026-03-02T10:00:00":                       "2026-03-02T10:00:00",
	} {
		if got := string(logfile.Message([]byte(line))); got != want {
			t.Errorf("Message(%q) = %q, want %q", line, got, want)
		}
	}
}

func FuzzWalk(f *testing.F) {
	for _, seed := range []string{"a\x1b[1mb\n", "\xff\xfea\x00", gzipped("a\n"), zipped("a", "b\n"), gzipped(tarred("a", "b\n"))} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		files, _ := read(t.Context(), input, logfile.Limits{Bytes: 1 << 20, Files: 20, Depth: 4})
		for name, text := range files {
			if strings.Contains(text, "\x1b") {
				t.Errorf("%q keeps an escape: %q", name, text)
			}
		}
	})
}
