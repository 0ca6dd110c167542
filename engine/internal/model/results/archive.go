package results

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
)

// Limits on one artifact. A large sweep's aggregate unpacks to a few MiB.
const (
	MaxArchiveBytes = 64 << 20
	maxArchiveFiles = 10_000
)

// ReadZip reads the JSON files of an artifact, in memory. A file that is not
// JSON becomes a [RowFault]; a damaged or oversized archive is an error.
func ReadZip(name string, data []byte) (Set, error) {
	if len(data) > MaxArchiveBytes {
		return Set{}, fmt.Errorf("%s: larger than %d MiB", name, MaxArchiveBytes>>20)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return Set{}, fmt.Errorf("%s: %w", name, err)
	}
	if len(archive.File) > maxArchiveFiles {
		return Set{}, fmt.Errorf("%s: more than %d files", name, maxArchiveFiles)
	}
	if !slices.ContainsFunc(archive.File, holdsRows) {
		return Set{Problems: []RowFault{{Kind: Unreadable, Source: name, Detail: "the archive holds no JSON file"}}}, nil
	}
	var set Set
	left := uint64(MaxArchiveBytes)
	for _, file := range archive.File {
		if !holdsRows(file) {
			continue
		}
		// archive/zip fails a file that outgrows its declared size.
		if file.UncompressedSize64 > left {
			return Set{}, fmt.Errorf("%s: unpacks to more than %d MiB", name, MaxArchiveBytes>>20)
		}
		left -= file.UncompressedSize64
		source := name + "/" + file.Name
		content, err := unpack(file)
		if err != nil {
			return Set{}, fmt.Errorf("%s: %w", source, err)
		}
		rows, err := readText(source, content)
		if err != nil {
			rows.Problems = []RowFault{{Kind: Unreadable, Source: source, Detail: strings.TrimPrefix(err.Error(), name+"/")}}
		}
		if set.Add(rows); len(set.Points)+len(set.Evals)+len(set.Problems) > MaxRows {
			return Set{}, fmt.Errorf("%s: more than %d rows", name, MaxRows)
		}
	}
	return set, nil
}

func holdsRows(file *zip.File) bool {
	return path.Ext(file.Name) == ".json" && !strings.HasPrefix(path.Base(file.Name), ".")
}

func unpack(file *zip.File) ([]byte, error) {
	reader, err := file.Open()
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(reader)
	return content, errors.Join(err, reader.Close())
}
