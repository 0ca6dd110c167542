package change

import (
	"bytes"
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
)

// restoredFiles finds the changelog or required masters that the base has deleted or emptied and the
// change brings back. It returns their last versions: what those hold is not new.
func (c Commits) restoredFiles(ctx context.Context, mergeBase string, facts Facts) (tree.Files, error) {
	restored := tree.Files{}
	if facts.Base.Dir != facts.Head.Dir {
		return restored, nil
	}
	for _, name := range append([]string{facts.Head.Settings.Changelog}, facts.Head.Settings.Masters...) {
		path := facts.Head.Path(name)
		if !facts.Input.touches(path) {
			continue
		}
		now := facts.Head.ReadFile(path).Raw
		if holdsNothing(now) || !holdsNothing(facts.Base.ReadFile(path).Raw) {
			continue
		}
		last, err := c.Repo.PreviousVersion(ctx, mergeBase, path)
		if err != nil {
			return nil, err
		}
		if !holdsNothing(last) && bytes.HasPrefix(now, last) {
			restored[path] = last
		}
	}
	return restored, nil
}

func holdsNothing(yaml []byte) bool { return len(bytes.Trim(yaml, "[]{} \r\n")) == 0 }
