package githubapi

import (
	"context"
	"errors"
	"net/url"
	"strings"

	"github.com/google/go-github/v66/github"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

// Branch is a branch and its tip.
type Branch struct {
	Name string `json:"name"`
	SHA  string `json:"sha"`
}

// DefaultBranch returns the name of the repository's default branch.
func (r *Reader) DefaultBranch(ctx context.Context) (string, error) {
	repository, _, err := r.api.Repositories.Get(ctx, r.owner, r.name)
	return repository.GetDefaultBranch(), readError("read repository "+r.FullName(), err)
}

// Permission returns an account's access. An account that no longer exists has none.
func (r *Reader) Permission(ctx context.Context, login string) (conversation.Permission, error) {
	if login == "" {
		return "none", nil
	}
	level, _, err := r.api.Repositories.GetPermissionLevel(ctx, r.owner, r.name, url.PathEscape(login))
	if err = readError("read the permission of "+login, err); errors.Is(err, ErrNotFound) {
		return "none", nil
	}
	return conversation.Permission(level.GetPermission()), err
}

// BranchTip returns a branch's SHA, or "" when there is no such branch.
func (r *Reader) BranchTip(ctx context.Context, name string) (string, error) {
	ref, _, err := r.api.Git.GetRef(ctx, r.owner, r.name, "heads/"+name)
	if err = readError("read branch "+name, err); errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return ref.GetObject().GetSHA(), err
}

// Branches lists the branches whose names start with prefix.
func (r *Reader) Branches(ctx context.Context, prefix string) ([]Branch, error) {
	return readAll("list branches "+prefix+"*", func(o github.ListOptions) ([]*github.Reference, *github.Response, error) {
		return r.api.Git.ListMatchingRefs(ctx, r.owner, r.name, &github.ReferenceListOptions{Ref: "heads/" + prefix, ListOptions: o})
	}, (*github.Reference).GetRef, func(ref *github.Reference) Branch {
		return Branch{Name: strings.TrimPrefix(ref.GetRef(), "refs/heads/"), SHA: ref.GetObject().GetSHA()}
	})
}
