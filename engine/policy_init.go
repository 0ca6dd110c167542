package engine

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/scaffold"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// PolicyInitOptions are the options of PolicyInit.
type PolicyInitOptions struct {
	Workspace
	// Copy names built-in files, directories or rules to copy out, in place of starting an overlay.
	Copy []string
}

// PolicyInit starts an overlay, or copies built-in files into it. It overwrites nothing.
func PolicyInit(options PolicyInitOptions) (Result, error) {
	if err := requireDir("--repo", options.root()); err != nil {
		return nil, err
	}
	files, err := scaffold.Builtin(options.Copy)
	if err != nil {
		return nil, usageError{err}
	}
	if len(options.Copy) == 0 {
		if files, err = options.starterFiles(); err != nil {
			return nil, err
		}
	}
	written, err := scaffold.Write(options.overlayDir(), files)
	text := func(w io.Writer, _ render.Style) error {
		var out strings.Builder
		for _, name := range written.Created {
			fmt.Fprintln(&out, "created", inert.Terminal(name))
		}
		for _, name := range written.Kept {
			fmt.Fprintln(&out, "kept   ", inert.Terminal(name))
		}
		_, err := io.WriteString(w, out.String())
		return err
	}
	return result{value: written, text: text}, err
}

// overlayDir is where the overlay's files are written.
func (w Workspace) overlayDir() string {
	return cmp.Or(w.Policy, filepath.Join(w.root(), policy.OverlayDir))
}

// starterFiles gives an overlay that has begun only its editor schemas, which then follow its own CUE.
func (w Workspace) starterFiles() (tree.Files, error) {
	var own []policy.File
	var err error
	if requireDir("", w.overlayDir()) == nil {
		if own, err = policy.At(w.overlayDir()).Read(); err != nil {
			return nil, err
		}
	}
	p, err := policy.LoadFiles(own)
	if err != nil {
		return nil, err
	}
	var layout project.Layout // The newest, outside a project.
	if found, err := project.Open(tree.Dir(w.root()), p); err == nil {
		layout = found.Layout
	}
	files, err := scaffold.EditorSchemas(p, string(layout))
	if err == nil && len(own) == 0 {
		maps.Copy(files, scaffold.Sample())
	}
	return files, err
}
