package logfile

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"os"
)

// maxDirectory bounds the part of a zip that archive/zip holds in memory.
const maxDirectory = 4 << 20

// zip spools r to a temporary file, because a zip's directory is at its end.
func (w *walker) zip(name string, r io.Reader, depth int) error {
	spool, err := os.CreateTemp("", "klaud-policy-*.zip")
	if err != nil {
		return err
	}
	defer spool.Close()
	// With its name gone at once, not even an interrupt leaves the file behind.
	if err := os.Remove(spool.Name()); err != nil {
		defer func() { _ = os.Remove(spool.Name()) }()
	}

	textBytes := w.bytes
	size, err := io.Copy(spool, w.metered(r))
	if err != nil {
		return err
	}
	if depth == 0 {
		w.bytes = textBytes // Only a zip that was itself unpacked counts as output.
	}
	entries, err := w.directory(spool, size)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if err := w.zipEntry(name, entry, depth); err != nil {
			return err
		}
	}
	return nil
}

// directory lists a zip, and refuses one whose declared sizes are already too much.
func (w *walker) directory(file io.ReaderAt, size int64) ([]*zip.File, error) {
	capped := &cappedFile{file: file, left: maxDirectory, err: w.tooManyFiles()}
	archive, err := zip.NewReader(capped, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("unreadable zip: %w", err)
	}
	capped.err = nil

	left := uint64(w.limits.Bytes)
	for _, entry := range archive.File {
		if entry.UncompressedSize64 > left {
			return nil, w.tooLarge()
		}
		left -= entry.UncompressedSize64
	}
	return archive.File, nil
}

func (w *walker) zipEntry(archive string, entry *zip.File, depth int) error {
	content, err := entry.Open()
	if err != nil {
		return fmt.Errorf("entry %.200q: %w", entry.Name, err)
	}
	defer content.Close()
	return w.entry(archive, entry.Name, entry.Mode().IsRegular(), content, depth)
}

// cappedFile fails with err, while that is set, once left bytes have been read.
type cappedFile struct {
	file io.ReaderAt
	left int
	err  error
}

func (c *cappedFile) ReadAt(p []byte, offset int64) (int, error) {
	if c.left -= len(p); c.left < 0 && c.err != nil {
		return 0, c.err
	}
	return c.file.ReadAt(p, offset)
}
