package results

import (
	"bytes"
	"fmt"
	"os"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
)

// ReadFiles reads JSON files, however an editor saved them, and artifact zips.
// A later file counts as newer.
func ReadFiles(paths []string) (Set, error) {
	var all Set
	for _, path := range paths {
		raw, err := readFile(path)
		if err != nil {
			return Set{}, err
		}
		read := readText
		if bytes.HasPrefix(raw, []byte("PK")) {
			read = ReadZip
		}
		set, err := read(path, raw)
		if err != nil {
			return Set{}, err
		}
		all.Add(set)
	}
	return all, nil
}

// ReadBaselineFiles is [ReadFiles] for a baseline. Each file must be an empty
// list or have a readable row, so that a saved error never means "not compared".
func ReadBaselineFiles(paths []string) (Set, error) {
	var all Set
	for _, path := range paths {
		set, err := ReadFiles([]string{path})
		if err != nil {
			return Set{}, err
		}
		if err := set.CheckReadable(); err != nil {
			return Set{}, fmt.Errorf("no row of the baseline can be read; %w; download it again, or give [] to compare with nothing", err)
		}
		all.Add(set)
	}
	return all, nil
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	raw, err := textfile.ReadAll(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return raw, nil
}

func readText(name string, raw []byte) (Set, error) {
	text, _, err := textfile.Decode(raw)
	if err != nil {
		return Set{}, fmt.Errorf("%s: %w", name, err)
	}
	return Read(name, text)
}
