package gitrepo

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
)

// ErrUndelivered is returned for an object that the history names and git cannot give.
var ErrUndelivered = errors.New("git cannot deliver an object")

// required reads an object that must exist. Its error is never fs.ErrNotExist.
func (r *Repo) required(id string) (object, error) {
	found, err := r.object(id)
	if err == nil || errors.Is(err, textfile.ErrTooLarge) {
		return found, err
	}
	detail := id
	if !errors.Is(err, fs.ErrNotExist) {
		detail += ": " + err.Error()
	}
	cure := "the clone is incomplete or damaged: run `git fsck`, then fetch or clone again"
	if r.isPartial(context.Background()) {
		cure = partialCure
	}
	return object{}, fmt.Errorf("%w (%s); %s", ErrUndelivered, detail, cure)
}

const (
	partialCure = "this is a partial clone: let it reach its remote, or clone without --filter"
	shallowCure = "this is a shallow clone: run `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`, " +
		"or give actions/checkout `fetch-depth: 0`"
)

// Explain adds the cause and the cure to a failure to find a commit or compare two, where it knows them.
func (r *Repo) Explain(ctx context.Context, err error) error {
	switch {
	case err == nil, errors.Is(err, ErrUndelivered):
		return err
	case r.Shallow():
		return fmt.Errorf("%w; %s", err, shallowCure)
	case errors.Is(err, ErrNoMergeBase):
		return fmt.Errorf("%w; name the branch that the change started from with --base", err)
	case r.isPartial(ctx) && !errors.Is(err, ErrUnknownRevision):
		return fmt.Errorf("%w; %s", err, partialCure)
	}
	return err
}

func (r *Repo) isPartial(ctx context.Context) bool {
	_, err := r.Git(ctx, "config", "--get-regexp", `^remote\..*\.promisor$|^extensions\.partialclone$`)
	return err == nil
}
