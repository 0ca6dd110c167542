package gitrepo

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

func newRepo(t *testing.T) *Repo {
	repo := testkit.Must(Init(t.Context(), t.TempDir()))
	t.Cleanup(repo.Close)
	return repo
}

func commit(t *testing.T, repo *Repo, files tree.Files, parents ...string) string {
	return testkit.Must(repo.CreateCommit(t.Context(), NewCommit{Parents: parents, Files: files, Author: "a <a@example.com>", Time: time.Unix(1, 0), Message: "Subject\n\nBody"}))
}

func TestCommitsCanBeReadBackAndLeaveNoRef(t *testing.T) {
	repo := newRepo(t)
	first := commit(t, repo, tree.Files{"d/a \"b\".txt": []byte("1"), "c": nil})
	second := commit(t, repo, tree.Files{"c": []byte("2"), "e": nil}, first)

	if got := testkit.Must(repo.Tree(second).List(".")); !slices.Equal(got, []string{"c", "d/a \"b\".txt", "e"}) {
		t.Errorf("files: %q", got)
	}
	if got := testkit.Must(repo.Diff(t.Context(), first, second)); !slices.Equal(got, []FileChange{{"c", "modified"}, {"e", "added"}}) {
		t.Errorf("diff: %v", got)
	}
	if got := testkit.Must(repo.ReadCommit(second)); got.Subject() != "Subject" || got.Parents[0] != first || got.Author != "a <a@example.com>" {
		t.Errorf("commit: %+v", got)
	}
	if refs := testkit.Must(repo.Git(t.Context(), "for-each-ref")); refs != "" {
		t.Errorf("refs: %s", refs)
	}
}

func TestNamesAreNeverOptions(t *testing.T) {
	repo := newRepo(t)
	id := commit(t, repo, tree.Files{"a": nil})
	for _, name := range []string{"--help", "--output=x", id + "\n" + id, "", "a b"} {
		if _, err := repo.Resolve(name); !errors.Is(err, ErrUnknownRevision) {
			t.Errorf("%q: %v", name, err)
		}
	}
	if got := testkit.Must(repo.Resolve(id)); got != id {
		t.Errorf("the reader is out of step: %s", got)
	}
}

func TestPushHoldsALease(t *testing.T) {
	repo, remote := newRepo(t), Remote{URL: newRepo(t).Root}
	first := commit(t, repo, tree.Files{"a": nil})
	second := commit(t, repo, tree.Files{"b": nil}, first)
	for _, step := range []struct {
		commit, expected string
		want             error
	}{{first, "", nil}, {second, "", ErrLeaseLost}, {second, first, nil}, {"", first, ErrLeaseLost}, {"", second, nil}} {
		if err := repo.Push(t.Context(), remote, "refs/heads/x", step.commit, step.expected); !errors.Is(err, step.want) {
			t.Errorf("%+v: %v", step, err)
		}
	}
}

func TestMergeTreeNamesConflicts(t *testing.T) {
	repo := newRepo(t)
	base := commit(t, repo, tree.Files{"a": []byte("0\n")})
	ours, theirs := commit(t, repo, tree.Files{"a": []byte("1\n")}, base), commit(t, repo, tree.Files{"a": []byte("2\n"), "b": nil}, base)
	merge := testkit.Must(repo.MergeTree(t.Context(), ours, theirs))
	if !slices.Equal(merge.Conflicts, []string{"a"}) || len(testkit.Must(repo.Tree(merge.Tree).List("."))) != 2 {
		t.Errorf("%+v", merge)
	}
}

// A directory and a commit of it must read alike.
func TestNoPathLeavesATree(t *testing.T) {
	outer := t.TempDir()
	dir := filepath.Join(outer, "repo")
	if err := errors.Join(os.Mkdir(dir, 0o700), os.WriteFile(filepath.Join(outer, "secret"), nil, 0o600),
		os.WriteFile(filepath.Join(dir, "run.sh"), []byte("x"), 0o700), os.Symlink("run.sh", filepath.Join(dir, "inside")),
		os.Symlink("../secret", filepath.Join(dir, "outside")), os.Symlink(outer, filepath.Join(dir, "up")), os.Symlink("loop", filepath.Join(dir, "loop"))); err != nil {
		t.Fatal(err)
	}
	testkit.Must((&Repo{Root: dir}).Git(t.Context(), "init", "--quiet"))
	repo := testkit.Must(Open(t.Context(), dir))
	defer repo.Close()
	testkit.Must(repo.Git(t.Context(), "add", "--all"))
	id := testkit.Must(repo.Git(t.Context(), "write-tree"))

	for _, files := range []tree.Tree{tree.Dir(dir), repo.Tree(id)} {
		for path, want := range map[string]error{
			"inside": nil, "outside": tree.ErrOutside, "up/secret": tree.ErrOutside, "../secret": tree.ErrOutside,
			"loop": fs.ErrNotExist, "run.sh/x": fs.ErrNotExist, "none": fs.ErrNotExist,
		} {
			if _, err := files.Read(path); !errors.Is(err, want) {
				t.Errorf("%T %s: got %v, want %v", files, path, err, want)
			}
		}
	}
	edited := testkit.Must(repo.CreateCommit(t.Context(), NewCommit{Tree: id, Files: tree.Files{"run.sh": nil}, Author: "a <a@example.com>", Time: time.Unix(1, 0)}))
	if mode := testkit.Must(repo.modeOf(edited, "run.sh")); mode != executableMode {
		t.Errorf("an edited script has mode %s", mode)
	}
}

func TestALostObjectIsNotAnAbsentFile(t *testing.T) {
	for _, lost := range []string{":d/a", ":d", "^{tree}"} {
		repo := newRepo(t)
		id := commit(t, repo, tree.Files{"d/a": []byte("1")})
		object := testkit.Must(repo.Git(t.Context(), "rev-parse", id+lost))
		if err := os.Remove(filepath.Join(repo.Root, "objects", object[:2], object[2:])); err != nil {
			t.Fatal(err)
		}
		repo.Close()
		_, err := repo.Tree(id).Read("d/a")
		if !errors.Is(err, ErrUndelivered) || errors.Is(err, fs.ErrNotExist) {
			t.Errorf("without %s: %v", lost, err)
		}
	}
}
