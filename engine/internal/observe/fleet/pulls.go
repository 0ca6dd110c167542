package fleet

import (
	"bytes"
	"context"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// changes is what a commit changes since its merge base with the default branch.
type changes struct {
	keys, recipeKeys []string
	// bumped holds the new image of each config that has one.
	bumped map[string]string
}

// readPulls reads the diff of every open pull request through git, which costs no API call.
func (f *Observation) readPulls(ctx context.Context) error {
	var heads []string
	for _, pull := range f.open {
		heads = append(heads, pull.Head.SHA)
	}
	fmt.Fprintf(f.progress, "open pull requests to read: %d\n", len(heads))
	_ = f.observer.Fetch(ctx, heads...) // One head that is not to be had fails all. Each is then fetched alone.
	for _, pull := range f.open {
		changed, err := f.changesOf(ctx, pull.Head.SHA)
		described := fleet.Pull{Number: pull.Number, Updated: pull.UpdatedAt, Keys: changed.keys, RecipeKeys: changed.recipeKeys}
		if err != nil {
			f.doubt("diff", i18n.Values{"pull": pull.Number, "error": err.Error()})
			if err := f.fromFileList(ctx, pull, &described); err != nil {
				return err
			}
		}
		if len(described.Keys)+len(described.RecipeKeys)+len(described.Unread) > 0 {
			f.Snapshot.Pulls = append(f.Snapshot.Pulls, described)
		}
	}
	return nil
}

// fromFileList narrows the doubt about a pull request to the files that GitHub lists for it.
func (f *Observation) fromFileList(ctx context.Context, pull githubapi.Pull, described *fleet.Pull) error {
	files, err := f.observer.GitHub.PullFileNames(ctx, pull.Number)
	described.Keys, described.RecipeKeys = nil, nil
	for _, file := range files {
		if master := f.masterAt(file); master != nil {
			described.Unread = append(described.Unread, f.fileOf(master))
		} else {
			described.RecipeKeys = append(described.RecipeKeys, f.usersOf(file)...)
		}
	}
	return err
}

func (f *Observation) changesOf(ctx context.Context, head string) (changes, error) {
	o := f.observer
	return family.Cached(o.Index, func() (c changes, err error) {
		if err := o.Fetch(ctx, head); err != nil {
			return c, err
		}
		base, err := o.Index.MergeBase(ctx, f.Snapshot.Base, head)
		if err != nil {
			return c, err
		}
		files, err := o.Repo.Diff(ctx, base, head)
		c.bumped = map[string]string{}
		for _, file := range files {
			if f.masterAt(file.Path) == nil {
				c.recipeKeys = append(c.recipeKeys, f.usersOf(file.Path)...)
			} else if err := c.addMaster(o.Repo, base, head, file); err != nil {
				return c, err
			}
		}
		c.recipeKeys = slices.Compact(slices.Sorted(slices.Values(c.recipeKeys)))
		return c, err
	}, "changes", f.Snapshot.Base, head)
}

// masterAt also knows a master at its path in another layout, where an old branch still has it.
func (f *Observation) masterAt(file string) *project.Master {
	for _, master := range f.recipes.Project.Masters {
		if name := f.fileOf(master); file == name || strings.HasSuffix(file, "/"+name) {
			return master
		}
	}
	return nil
}

func (f *Observation) fileOf(master *project.Master) string {
	return strings.TrimPrefix(master.Path, f.recipes.Project.Dir+"/")
}

func (f *Observation) usersOf(file string) (keys []string) {
	if slices.Contains([]string{".yaml", ".yml", ".sh"}, path.Ext(file)) {
		for _, config := range f.recipes.Users(file) {
			keys = append(keys, config.Key)
		}
	}
	return keys
}

// addMaster adds the configs that a change to a master alters or removes. A comment alters none.
func (c *changes) addMaster(repo *gitrepo.Repo, base, head string, file gitrepo.FileChange) (err error) {
	if file.Status == "added" {
		return nil
	}
	var after []byte
	before, err := repo.Tree(base).Read(file.Path)
	if err == nil && file.Status != "deleted" {
		after, err = repo.Tree(head).Read(file.Path)
	}
	if err != nil {
		return err
	}
	parseLater := func([]byte) bool { return true }
	olds, broken := yamldoc.Sections(before, yamldoc.Map, parseLater)
	if broken != nil {
		return fmt.Errorf("%s: %w", file.Path, broken)
	}
	sections, broken := yamldoc.Sections(after, yamldoc.Map, parseLater)
	news := map[string]*yamldoc.Section{}
	for _, section := range sections {
		news[section.Key] = section
	}
	for _, old := range olds {
		switch next := news[old.Key]; {
		case broken != nil && bytes.Contains(after, old.Text): // Where the file no longer parses, only the text tells.
		case next == nil:
			c.keys = append(c.keys, old.Key)
		case !sameValue(old, next):
			c.keys = append(c.keys, old.Key)
			if image := next.Parse().Value.Get("image").Str(); image != "" && image != old.Parse().Value.Get("image").Str() {
				c.bumped[old.Key] = image
			}
		}
	}
	return nil
}

func sameValue(a, b *yamldoc.Section) bool {
	return a.Standalone && bytes.Equal(a.Text, b.Text) || reflect.DeepEqual(a.Parse().Value.Data(), b.Parse().Value.Data())
}
