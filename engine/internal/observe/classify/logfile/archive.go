// Package logfile streams logs as people and GitHub store them: plain or inside
// gzip, zip and tar, in UTF-8 or UTF-16, with terminal codes and lines of any length.
package logfile

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"path"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits bound the work that one input can cause.
type Limits struct {
	// Bytes caps the text of all files together, and the size of each zip.
	Bytes int64
	// Files caps the entries of all archives together.
	Files int
	// Depth caps how many archives and compressions wrap one file.
	Depth int
}

// DefaultLimits are far above any real job: the largest logs have about 100 MB.
var DefaultLimits = Limits{Bytes: 2 << 30, Files: 2000, Depth: 4}

// Visitor reads the UTF-8 text of one file. The name is its path inside the
// archives around it, and empty for a log that is in none.
type Visitor func(name string, text io.Reader) error

// Walk calls visit for every file in r, whose form it tells from the content.
// No entry is written to disk, so entry names are only labels.
func Walk(ctx context.Context, r io.Reader, limits Limits, visit Visitor) error {
	w := &walker{limits: limits, visit: visit, stopped: ctx.Err}
	return w.walk("", r, 0)
}

type walker struct {
	limits  Limits
	visit   Visitor
	stopped func() error
	bytes   int64
	files   int
}

const tarMagicOffset = 257

func (w *walker) walk(name string, r io.Reader, depth int) error {
	if depth > w.limits.Depth {
		return fmt.Errorf("archives are nested more than %d deep", w.limits.Depth)
	}
	buffered := bufio.NewReader(r)
	head, err := buffered.Peek(512)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	switch {
	case startsWith(head, "\x1f\x8b"):
		return w.gzip(name, buffered, depth)
	case startsWith(head, "PK\x03\x04", "PK\x05\x06"):
		return w.zip(name, buffered, depth)
	case len(head) > tarMagicOffset && startsWith(head[tarMagicOffset:], "ustar\x00", "ustar  \x00"):
		return w.tar(name, buffered, depth)
	case depth == 0 && startsWith(head, "\x28\xb5\x2f\xfd", "\xfd7zXZ\x00", "BZh91AY", "7z\xbc\xaf"):
		return errors.New("this compression is not supported; give the log as text, gzip, zip or tar")
	}
	return w.visit(name, decoded(head, w.metered(buffered)))
}

func (w *walker) gzip(name string, r io.Reader, depth int) error {
	expanded, err := gzip.NewReader(r)
	if err == nil {
		err = w.walk(name, expanded, depth+1)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the gzip data is cut short")
	}
	return err
}

func (w *walker) tar(name string, r io.Reader, depth int) error {
	archive := tar.NewReader(r)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return err
		}
		if err := w.entry(name, header.Name, header.Typeflag == tar.TypeReg, archive, depth); err != nil {
			return err
		}
	}
}

// entry counts one entry of an archive and walks it if it is a regular file.
func (w *walker) entry(archive, name string, regular bool, content io.Reader, depth int) error {
	if w.files++; w.files > w.limits.Files {
		return w.tooManyFiles()
	}
	if !regular {
		_, err := io.Copy(io.Discard, w.metered(content))
		return err
	}
	if err := w.walk(path.Join(archive, name), content, depth+1); err != nil {
		return fmt.Errorf("entry %.200q: %w", name, err)
	}
	return nil
}

func (w *walker) tooManyFiles() error {
	return fmt.Errorf("the archive has more than %d entries", w.limits.Files)
}

func (w *walker) tooLarge() error {
	return fmt.Errorf("the log is larger than the limit of %d MiB", w.limits.Bytes>>20)
}

// metered charges what is read from r to the limit, and ends when the context does.
func (w *walker) metered(r io.Reader) io.Reader {
	return readerFunc(func(p []byte) (int, error) {
		if err := w.stopped(); err != nil {
			return 0, err
		}
		n, err := r.Read(p)
		if w.bytes += int64(n); w.bytes > w.limits.Bytes {
			return 0, w.tooLarge()
		}
		return n, err
	})
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

// decoded turns UTF-16 into UTF-8. Without a byte order mark, the zero halves
// of two ASCII characters give it away.
func decoded(head []byte, r io.Reader) io.Reader {
	zeros := func(at int) bool { return len(head) >= 4 && head[at] == 0 && head[at+2] == 0 && head[1-at] != 0 }
	switch {
	case startsWith(head, "\xff\xfe"), zeros(1):
		return transform.NewReader(r, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder())
	case startsWith(head, "\xfe\xff"), zeros(0):
		return transform.NewReader(r, unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder())
	}
	return r
}

func startsWith(data []byte, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if bytes.HasPrefix(data, []byte(prefix)) {
			return true
		}
	}
	return false
}
