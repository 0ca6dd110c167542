package policy

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	builtinpolicy "github.com/klaud-policy/klaud-policy/policy"
	builtinschema "github.com/klaud-policy/klaud-policy/schema"
)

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

// Files returns the effective files below dir, or all of them for ".". Built-in ones come first.
func (p *Policy) Files(dir string) []File {
	return p.filesWhere(func(file File) bool { return dir == "." || strings.HasPrefix(file.Path, dir+"/") })
}

// OverlayFiles returns the files that the policy was loaded with.
func (p *Policy) OverlayFiles() []File {
	return p.filesWhere(func(file File) bool { return file.Overlay })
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

// HasOverlayRego reports whether the overlay adds or replaces any Rego.
func (p *Policy) HasOverlayRego() bool { return p.overlays(".rego") }
