package results

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// maxPages stops a list of artifacts whose pages never end.
const maxPages = 300

// ErrExpired means that an artifact which holds results is gone.
var ErrExpired = errors.New("the results have expired")

// Artifact is an entry of a workflow run's artifact list.
type Artifact struct {
	ID        int64
	Name      string
	CreatedAt time.Time
	Expired   bool
}

// Store holds the artifacts of one run. Each method costs an API call.
type Store interface {
	// Page returns one page of the list, counted from 1, and the number of the last page.
	Page(ctx context.Context, number int) (_ []Artifact, last int, _ error)
	// Named returns the artifacts of one name, or else all of them.
	Named(ctx context.Context, name string) ([]Artifact, error)
	// Download returns an artifact's zip.
	Download(ctx context.Context, a Artifact) ([]byte, error)
}

// uploads is what has been listed and downloaded of a run's artifacts so far.
type uploads struct {
	store   Store
	ranOnce bool
	calls   int
	// listed is oldest first.
	listed []Artifact
	// Of its pages, those from first to last have not been read. They are read from the last if backward is set.
	pages, first, last int
	backward           bool
	downloaded         map[int64]Set
}

func (u *uploads) complete() bool { return u.first > u.last }

// byUpload goes by time, because GitHub's ids do not always grow.
func byUpload(a, b Artifact) int {
	return cmp.Or(a.CreatedAt.Compare(b.CreatedAt), cmp.Compare(a.ID, b.ID))
}

func (u *uploads) add(artifacts []Artifact) {
	u.calls++
	u.listed = append(u.listed, artifacts...)
	slices.SortFunc(u.listed, byUpload)
	u.listed = slices.CompactFunc(u.listed, func(a, b Artifact) bool { return a.ID == b.ID })
}

func (u *uploads) listPage(ctx context.Context) error {
	number := u.first
	if u.backward {
		number = u.last
	}
	page, pages, err := u.store.Page(ctx, number)
	if err != nil {
		return err
	}
	u.add(page)
	switch {
	case pages > maxPages:
		return fmt.Errorf("the list of artifacts has more than %d pages", maxPages)
	case !u.backward:
		u.first, u.last = number+1, pages
	case pages > u.pages: // The first page understated the total, so the end is not known.
		u.backward = false
	default:
		u.last--
	}
	u.pages = max(u.pages, pages)
	return nil
}

// listWhile reads pages for as long as there are any and wanted holds.
func (u *uploads) listWhile(ctx context.Context, wanted func() bool) error {
	for !u.complete() && wanted() {
		if err := u.listPage(ctx); err != nil {
			return err
		}
	}
	return nil
}

// listAll is for when only the jobs' own artifacts have some rows.
func (u *uploads) listAll(ctx context.Context) error {
	defer u.uncounted()()
	return u.listWhile(ctx, func() bool { return true })
}

// uncounted keeps the calls until end out of the count.
func (u *uploads) uncounted() (end func()) {
	before := u.calls
	return func() { u.calls = before }
}

// newest returns the newest artifact of a name, or nil. One that is listed already will do if it was uploaded since then.
func (u *uploads) newest(ctx context.Context, name string, since time.Time) (*Artifact, error) {
	if !u.complete() && !slices.ContainsFunc(u.listed, func(a Artifact) bool { return a.Name == name && !a.CreatedAt.Before(since) }) {
		named, err := u.store.Named(ctx, name)
		if err != nil {
			return nil, err
		}
		u.add(named)
		if slices.ContainsFunc(named, func(a Artifact) bool { return a.Name != name }) {
			u.first = u.last + 1
		}
	}
	for _, a := range slices.Backward(u.listed) {
		if a.Name == name {
			return &a, nil
		}
	}
	return nil, nil
}

// ofJobs returns the newest artifact of each name that feeds an aggregate, newest first.
func (u *uploads) ofJobs(prefix string) (artifacts []Artifact) {
	seen := map[string]bool{EvalsAggregate: true}
	for _, a := range slices.Backward(u.listed) {
		if strings.HasPrefix(a.Name, prefix) && !strings.Contains(a.Name, "server_logs_") && !seen[a.Name] {
			seen[a.Name], artifacts = true, append(artifacts, a)
		}
	}
	return artifacts
}

// around splits ofJobs into those that were uploaded after an aggregate and those before it.
func (u *uploads) around(aggregate Artifact, prefix string) (after, before []Artifact) {
	artifacts := u.ofJobs(prefix)
	if u.ranOnce { // The collector waited for every job, whatever equal times and uneven ids suggest.
		return nil, artifacts
	}
	i, _ := slices.BinarySearchFunc(artifacts, aggregate, func(a, b Artifact) int { return byUpload(b, a) })
	return artifacts[:i], artifacts[i:]
}

// shadowed reports whether an older artifact of the same name has a higher id. The collector then took that one for the newest.
func (u *uploads) shadowed(a Artifact) bool {
	return slices.ContainsFunc(u.listed, func(old Artifact) bool { return old.ID > a.ID && old.Name == a.Name })
}

// read downloads an artifact once.
func (u *uploads) read(ctx context.Context, a Artifact) (Set, error) {
	if rows, known := u.downloaded[a.ID]; known {
		return rows, nil
	}
	if a.Expired {
		return Set{}, fmt.Errorf("artifact %s: %w", a.Name, ErrExpired)
	}
	u.calls++
	data, err := u.store.Download(ctx, a)
	if err != nil {
		return Set{}, fmt.Errorf("artifact %s: %w", a.Name, err)
	}
	rows, err := ReadZip(a.Name, data)
	if err == nil {
		u.downloaded[a.ID] = rows
	}
	return rows, err
}

func (u *uploads) isRead(a Artifact) bool {
	_, known := u.downloaded[a.ID]
	return known
}
