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
		before := len(all)
		for _, item := range items {
			if !seen[id(item)] {
				seen[id(item)] = true
				all = append(all, convert(item))
			}
		}
		switch {
		case resp.NextPage != 0:
			options.Page = resp.NextPage
		case lacksLinks(resp) && len(items) == PageSize && len(all) > before:
			options.Page = max(options.Page, 1) + 1
		default:
			return all, nil
		}
	}
	return nil, cutShort(op, maxPages*PageSize)
}

// lacksLinks is true of a list's only page, but also of every page behind a proxy that drops the header.
func lacksLinks(resp *github.Response) bool {
	return resp != nil && resp.Response != nil && resp.Header.Get("Link") == ""
}

// followTotal lets the list's total decide whether an answer without links has a next page.
func followTotal(resp *github.Response, asked github.ListOptions, got, total int) *github.Response {
	if !lacksLinks(resp) || total == 0 {
		return resp
	}
	if number := max(asked.Page, 1); got > 0 && number*got < total && (number-1)*PageSize+got != total {
		return &github.Response{NextPage: number + 1}
	}
	return &github.Response{}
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
