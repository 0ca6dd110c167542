package policy

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

//go:embed released_keys.txt
var releasedKeysFile string

// keyTree holds the keys of nested mappings. A value that is no mapping has an empty tree.
type keyTree map[string]keyTree

// releasedKeys returns the keys that a built-in settings.yaml or texts.yaml had in the first release.
func releasedKeys(path string) keyTree {
	_, section, _ := strings.Cut(releasedKeysFile, "\n["+path+"]\n")
	section, _, _ = strings.Cut(section, "\n[")
	root := keyTree{}
	for line := range strings.FieldsSeq(section) {
		keys := root
		for key := range strings.SplitSeq(line, ">") {
			if keys[key] == nil {
				keys[key] = keyTree{}
			}
			keys = keys[key]
		}
	}
	return root
}

// addedSince returns the part of a built-in mapping that is newer than the release. It goes under an
// overlay's copy of the file, which decides all the rest.
func addedSince(released keyTree, builtin, copied *yamldoc.Node, top bool) *yamldoc.Node {
	added := *builtin
	added.Fields = nil
	for _, field := range builtin.Entries() {
		inner, old := released[field.Key.Text]
		own := copied.Get(field.Key.Text)
		if old {
			// An entry that the copy deletes stays deleted with its newer fields. Other files share the
			// top-level sections, such as "rules", so those always get what is new.
			if len(inner) == 0 || own == nil && !top {
				continue
			}
			field.Value = addedSince(inner, field.Value, own, false)
		}
		if !old || len(field.Value.Fields) > 0 {
			added.Fields = append(added.Fields, field)
		}
	}
	return &added
}

// builtinAt returns the built-in file that an overlay's file with this path replaces.
func builtinAt(path string) (File, bool) {
	if i := slices.IndexFunc(BuiltinFiles(), func(file File) bool { return file.Path == path }); i >= 0 {
		return BuiltinFiles()[i], true
	}
	return File{}, false
}
