package registry

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
)

// Catalog is a Source that is read from a file. Its images count as built for every architecture.
type Catalog map[string]map[string]imageref.Build

// ReadCatalog reads a table of tab-separated values with the columns image and date.
func ReadCatalog(file string) (Catalog, error) {
	text, err := textfile.Read(file)
	if err != nil {
		return nil, err
	}
	table := csv.NewReader(bytes.NewReader(text))
	table.Comma, table.FieldsPerRecord = '\t', -1
	header, _ := table.Read()
	column := func(name string) int {
		return slices.IndexFunc(header, func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), name) })
	}
	imageAt, dateAt := column("image"), column("date")
	if imageAt < 0 || dateAt < 0 {
		return nil, fmt.Errorf("%s:1: the first line must name the columns image and date, with a tab between them", file)
	}
	catalog := Catalog{}
	for {
		row, err := table.Read()
		if errors.Is(err, io.EOF) {
			return catalog, nil
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		if strings.TrimSpace(strings.Join(row, "")) == "" {
			continue
		}
		row = append(row, make([]string, len(header))...)
		if err := catalog.Add(imageref.Ref(strings.TrimSpace(row[imageAt])), strings.TrimSpace(row[dateAt])); err != nil {
			line, _ := table.FieldPos(0)
			return nil, fmt.Errorf("%s:%d: %w", file, line, err)
		}
	}
}

// Add lists an image. Its date is a day, a time in RFC 3339, or "".
func (c Catalog) Add(image imageref.Ref, date string) error {
	if image == "" || strings.Contains(string(image), " ") {
		return fmt.Errorf("%q is not an image; separate the columns with a tab", image)
	}
	repository, tag, digest := image.Split()
	build := imageref.Build{Digest: digest, Architectures: []string{imageref.AnyArchitecture}}
	if date != "" {
		day, notDay := time.Parse(time.DateOnly, date)
		moment, notMoment := time.Parse(time.RFC3339, date)
		switch {
		case notDay == nil:
			build.Date = known(day)
		case notMoment == nil:
			build.Date = known(moment)
		default:
			return fmt.Errorf("%q is not a date such as 2026-08-22 or 2026-08-22T09:30:00Z", date)
		}
	}
	if c[repository] == nil {
		c[repository] = map[string]imageref.Build{}
	}
	c[repository][cmp.Or(tag, digest, "latest")] = build
	return nil
}

// Tags implements Source.
func (c Catalog) Tags(_ context.Context, repository string) ([]string, error) {
	if c[repository] == nil {
		return nil, errors.New("the catalog has no image of this repository")
	}
	return slices.Sorted(maps.Keys(c[repository])), nil
}

// Build implements Source.
func (c Catalog) Build(_ context.Context, repository, name string, _ imageref.Depth) imageref.Build {
	if build, ok := c[repository][name]; ok {
		return build
	}
	return imageref.Build{Missing: true}
}
