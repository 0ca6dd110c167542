package policy

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/tree"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
	builtinpolicy "github.com/klaud-policy/klaud-policy/policy"
	builtinschema "github.com/klaud-policy/klaud-policy/schema"
)

// OverlayDir is where a repository keeps its overlay.
const OverlayDir = ".klaud-policy"

// maxOverlayFiles is far above a real overlay, and stops --policy from reading a whole disk.
const maxOverlayFiles = 2000

// File is one file of the effective policy.
type File struct {
	// Path is where an overlay puts the file to replace it: "rules/changelog/tail.rego", "schema/config.cue".
	Path string
	// Name is how messages refer to it: "policy/rules/...", or its place in the overlay.
	Name string
	Data []byte
	// Overlay marks a file that a repository added or replaced.
	Overlay bool
}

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

// BuiltinFiles returns the embedded policy and schemas.
var BuiltinFiles = sync.OnceValue(func() []File {
	return slices.Concat(embedded(builtinpolicy.Files, "", "policy/"), embedded(builtinschema.Files, "schema/", "schema/"))
})

func embedded(files fs.FS, pathPrefix, namePrefix string) []File {
	var found []File
	// Reading from the binary's own memory cannot fail.
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			data, _ := fs.ReadFile(files, name)
			found = append(found, File{Path: pathPrefix + name, Name: namePrefix + name, Data: data})
		}
		return nil
	})
	return found
}

func (o Overlay) read() ([]File, error) {
	paths, err := o.Tree.List(o.Dir)
	if err != nil {
		return nil, fmt.Errorf("reading the overlay: %w", err)
	}
	if len(paths) > maxOverlayFiles {
		return nil, fmt.Errorf("%s holds %d files; an overlay may hold %d", o.Name, len(paths), maxOverlayFiles)
	}
	var files []File
	for _, full := range paths {
		relative := strings.TrimPrefix(full, o.Dir+"/")
		if strings.HasPrefix(relative, ".") || strings.Contains(relative, "/.") {
			continue
		}
		file := File{Path: strings.TrimPrefix(relative, "policy/"), Name: path.Join(o.Name, relative), Overlay: true}
		if err := checkName(file); err != nil {
			return nil, err
		}
		if file.Data, err = o.Tree.Read(full); err != nil {
			return nil, fmt.Errorf("reading the overlay: %w", err)
		}
		if file.Data, _, err = textfile.Decode(file.Data); err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
		files = append(files, file)
	}
	return files, nil
}

// checkName refuses a file that nothing would read, since its author expects an effect.
func checkName(file File) error {
	merged := []string{settingsFile, textsFile}
	extensions := []string{".rego", ".cue", ".yaml", ".json", ".log", ".md", ".tmpl", ".txt"}
	switch extension := path.Ext(file.Path); {
	case path.Dir(file.Path) == "." && (extension == ".yaml" || extension == ".yml") && !slices.Contains(merged, file.Path):
		return fmt.Errorf("%s:1:1: nothing reads this file: the YAML files at the top of an overlay are %s%s",
			file.Name, strings.Join(merged, " and "), suggest.Hint(file.Path, merged))
	case extension != "" && !slices.Contains(extensions, extension):
		return fmt.Errorf("%s:1:1: nothing reads a %s file%s", file.Name, extension, suggest.Hint(extension, extensions))
	}
	return nil
}

// Files returns the effective files below dir, or all of them for ".". Built-in ones come first.
func (p *Policy) Files(dir string) []File {
	return p.filesWhere(func(file File) bool { return dir == "." || strings.HasPrefix(file.Path, dir+"/") })
}

func (p *Policy) filesWhere(wanted func(File) bool) []File {
	var files []File
	for _, file := range p.files {
		if wanted(file) {
			files = append(files, file)
		}
	}
	return files
}

// overlays tells whether the overlay has a file whose name ends in suffix.
func (p *Policy) overlays(suffix string) bool {
	return slices.ContainsFunc(p.files, func(file File) bool { return file.Overlay && strings.HasSuffix(file.Path, suffix) })
}
