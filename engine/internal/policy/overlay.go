package policy

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// OverlayDir is where a repository keeps its overlay.
const OverlayDir = ".klaud-policy"

// The directories of an overlay that hold no policy.
const (
	// TestsDir holds scenarios, saved decisions and the logs that they name. So may ScenariosDir.
	TestsDir     = "tests"
	ScenariosDir = "scenarios"
	// EditorDir holds JSON Schemas for editors.
	EditorDir = "editor"
)

// These bounds are far above a real overlay, and stop --policy from reading a whole disk.
const (
	maxOverlayFiles = 2000
	maxOverlayBytes = 64 << 20
)

// Overlay says where a repository's own policy is.
type Overlay struct {
	Tree tree.Tree
	// Dir is the overlay's directory in Tree, and Name what messages call that directory.
	Dir, Name string
}

// In returns the overlay that a repository's tree holds.
func In(repository tree.Tree) Overlay {
	return Overlay{Tree: repository, Dir: OverlayDir, Name: OverlayDir}
}

// At returns the overlay in a directory on disk.
func At(dir string) Overlay {
	return Overlay{Tree: tree.Dir(dir), Dir: ".", Name: dir}
}

// IsTestData tells whether a file is a scenario, a saved decision, or something that one of them names.
func (f File) IsTestData() bool {
	top, _, _ := strings.Cut(f.Path, "/")
	return (top == TestsDir || top == ScenariosDir) && top != f.Path && path.Ext(f.Path) != ".rego"
}

// IsTest tells whether only tests read a file.
func (f File) IsTest() bool { return f.IsTestData() || strings.HasSuffix(f.Path, "_test.rego") }

// isForPeople tells whether a file is documentation, or help for an editor.
func (f File) isForPeople() bool {
	switch name := path.Base(f.Path); path.Ext(name) {
	case ".md", ".txt":
		return !f.IsTestData()
	case ".json":
		return path.Dir(f.Path) == EditorDir
	case "":
		return name == strings.ToUpper(name) // CODEOWNERS, LICENSE
	}
	return false
}

// Read returns the files that take effect or test it. It parses none. With a mistake, it still returns the others.
func (o Overlay) Read() ([]File, error) {
	paths, err := o.Tree.List(o.Dir)
	if err != nil {
		return nil, unreadable(o.Name, err)
	}
	if len(paths) > maxOverlayFiles {
		return nil, ProblemAt(o.Name, 1, 1, "the overlay holds %d files, and may hold %d", len(paths), maxOverlayFiles)
	}
	var files []File
	var errs []error
	size := 0
	for _, full := range paths {
		relative := strings.TrimPrefix(full, o.Dir+"/")
		file := File{Path: strings.TrimPrefix(relative, "policy/"), Name: path.Join(o.Name, relative), Overlay: true}
		if strings.Contains("/"+relative, "/.") || strings.HasSuffix(relative, "~") || file.isForPeople() {
			continue
		}
		if file.Data, err = o.readFile(full, file); err != nil {
			errs = append(errs, err)
			continue
		}
		if size += len(file.Data); size > maxOverlayBytes {
			return nil, ProblemAt(file.Name, 1, 1, "with this file the overlay is over its limit of %d MiB", maxOverlayBytes>>20)
		}
		files = append(files, file)
	}
	return files, errors.Join(errs...)
}

func (o Overlay) readFile(full string, file File) ([]byte, error) {
	data, err := o.Tree.Read(full)
	if err != nil {
		return nil, unreadable(file.Name, err)
	}
	if file.IsTestData() { // A log may be compressed.
		return data, nil
	}
	if err := checkName(file); err != nil {
		return nil, err
	}
	data, _, err = textfile.Decode(data)
	if notText, ok := errors.AsType[*textfile.EncodingError](err); ok {
		return nil, ProblemAt(file.Name, notText.Line, 1, "%v", err)
	}
	return data, err
}

// unreadable gives a place to a failure that is the overlay's fault, and none to any other.
func unreadable(name string, err error) error {
	switch {
	case errors.Is(err, tree.ErrOutside), strings.Contains(err.Error(), "escapes from parent"):
		return ProblemAt(name, 1, 1, "this symbolic link leads out of the tree that is read; put the file itself here")
	case errors.Is(err, fs.ErrNotExist):
		return ProblemAt(name, 1, 1, "this is neither a file nor a link to one")
	case errors.Is(err, textfile.ErrTooLarge):
		return ProblemAt(name, 1, 1, "the %v", textfile.ErrTooLarge)
	}
	return fmt.Errorf("reading the overlay: %w", err)
}

// checkName refuses a file that nothing would read, since its author expects an effect.
func checkName(file File) error {
	name, extension := path.Base(file.Path), path.Ext(file.Path)
	merged := []string{settingsFile, textsFile}
	var advice string
	switch nearest := suggest.Nearest(strings.TrimSuffix(name, extension)+".yaml", merged); {
	case extension == ".rego", extension == ".cue", slices.Contains(merged, name),
		extension == ".yaml" && strings.HasPrefix(file.Path, "classify/"), file.IsTemplate(), file.isNoticeTemplate():
		return nil
	case nearest != "":
		advice = fmt.Sprintf("; did you mean %q?", nearest)
	case extension == ".yaml", extension == ".json", extension == ".yml" && !strings.HasPrefix(file.Path, "classify/"):
		advice = "; settings go in settings.yaml, signatures in classify/signatures/*.yaml, and scenarios in tests/"
	default:
		advice = suggest.Hint(extension, []string{".rego", ".cue", ".yaml"})
	}
	return ProblemAt(file.Name, 1, 1, "nothing reads this file%s", advice)
}
