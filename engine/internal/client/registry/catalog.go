package registry

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
)

// Catalog is a Source that is read from a file. Its images count as built for every architecture.
type Catalog map[string]map[string]imageref.Build

// ReadCatalog reads a table of tab-separated values with the columns image and date.
func ReadCatalog(file string) (Catalog, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	rows := strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n")
	header := cells(rows[0])
	imageAt, dateAt := slices.Index(header, "image"), slices.Index(header, "date")
	if imageAt < 0 || dateAt < 0 {
		return nil, fmt.Errorf("%s:1: the first line must name the columns image and date, with a tab between them", file)
	}
	catalog := Catalog{}
	for i, row := range rows[1:] {
		if strings.TrimSpace(row) == "" {
			continue
		}
		values := append(cells(row), make([]string, len(header))...)
		if err := catalog.Add(imageref.Ref(values[imageAt]), values[dateAt]); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", file, i+2, err)
		}
	}
	return catalog, nil
}

func cells(row string) []string {
	values := strings.Split(row, "\t")
	for i, value := range values {
		values[i] = strings.TrimSpace(value)
	}
	return values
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
