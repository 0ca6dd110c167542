package githubapi

import (
	"fmt"
	"slices"

	"github.com/google/go-github/v66/github"
)

const (
	// PageSize is how many items of a list one call gives.
	PageSize = 100
	// maxPages stops a server whose links never end.
	maxPages = 300
)

// page fetches one page of a list.
type page[T any] func(github.ListOptions) ([]*T, *github.Response, error)

// readAll converts every item of every page. Pages shift while they are read, so an id counts once.
func readAll[T, R any, ID comparable](op string, fetch page[T], id func(*T) ID, convert func(*T) R) ([]R, error) {
	all := []R{}
	seen := map[ID]bool{}
	options := github.ListOptions{PerPage: PageSize}
	for range maxPages {
		items, resp, err := fetch(options)
		// An empty list decodes to an empty slice; an empty body to nil.
		if err == nil && (items == nil || slices.Contains(items, nil)) {
			err = errIncomplete
		}
		if err != nil {
			return nil, readError(op, err)
		}
		for _, item := range items {
			if !seen[id(item)] {
				seen[id(item)] = true
				all = append(all, convert(item))
			}
		}
		if resp.NextPage == 0 {
			return all, nil
		}
		options.Page = resp.NextPage
	}
	return nil, cutShort(op, maxPages*PageSize)
}

// readPage is readAll for one page, counted from 1. It reports whether more follow.
func readPage[T, R any, ID comparable](op string, number int, fetch page[T], id func(*T) ID, convert func(*T) R) (items []R, more bool, err error) {
	items, err = readAll(op, func(o github.ListOptions) ([]*T, *github.Response, error) {
		o.Page = number
		items, resp, err := fetch(o)
		more = resp != nil && resp.NextPage != 0
		return items, &github.Response{}, err
	}, id, convert)
	return items, more, err
}

// cutShort reports a list that ended at a cap, which GitHub does without saying so.
func cutShort(op string, limit int) error {
	return readError(op, fmt.Errorf("%w: the list stops at %d items", ErrTooLarge, limit))
}
