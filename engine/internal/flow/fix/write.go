package fix

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"github.com/google/renameio/v2"
)

// write saves every file beside its place before it replaces any, so that a full disk or a
// folder without write permission changes nothing.
func (w *work) write(ctx context.Context) error {
	var pending []*renameio.PendingFile
	defer func() {
		for _, file := range pending {
			_ = file.Cleanup() // It removes only a file that did not take its place.
		}
	}()
	for _, file := range w.Files {
		name := filepath.Join(w.Repo.Root, filepath.FromSlash(file.Path))
		// Reading the file proved that any link to it stays inside the repository.
		switch target, err := filepath.EvalSymlinks(name); {
		case err == nil:
			name = target
		case !errors.Is(err, os.ErrNotExist):
			return err
		case w.Repo.IsSparse(ctx):
			return fmt.Errorf("%s needs an edit, and this sparse checkout leaves it out: run `git sparse-checkout add %s`", file.Path, path.Dir(file.Path))
		}
		temporary, err := renameio.NewPendingFile(name,
			renameio.WithTempDir(filepath.Dir(name)), renameio.WithPermissions(0o644), renameio.WithExistingPermissions())
		if err == nil {
			pending = append(pending, temporary)
			_, err = temporary.Write(w.edited[file.Path])
		}
		if err != nil {
			return fmt.Errorf("%s: %w\nnothing was changed", file.Path, err)
		}
	}
	for _, file := range pending {
		if err := file.CloseAtomicallyReplace(); err != nil {
			return err
		}
	}
	return nil
}
