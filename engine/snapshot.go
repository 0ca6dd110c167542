package engine

import (
	"context"
	"io"

	"github.com/klaud-policy/klaud-policy/engine/internal/render"
)

// SnapshotOptions are the options of Snapshot.
type SnapshotOptions struct {
	Workspace
	GitHub GitHub
	// Pull is the pull request's number.
	Pull int
}

// Snapshot observes a pull request and changes nothing. The result is JSON in either format, since its use is to be read back.
func Snapshot(ctx context.Context, options SnapshotOptions) (Result, error) {
	seen, _, err := options.observePull(ctx, options.GitHub, options.Pull)
	if err != nil {
		return nil, err
	}
	text := func(w io.Writer, _ render.Style) error { return render.JSON(w, seen.Snapshot) }
	return result{value: seen.Snapshot, text: text}, nil
}
