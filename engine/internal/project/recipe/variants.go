package recipe

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// maxValues bounds what one reference expands to: its variants times the size of each. Real
// bundles have a few dozen variants of a few hundred values.
const maxValues = 200_000

// File is a recipe file. For a YAML recipe, Err also says why it does not parse.
type File struct {
	project.File
	Document *yamldoc.Document
	// readErr is set if the tree has the file but cannot deliver it.
	readErr error

	script func() parsedScript
}

// File reads a recipe, given from the repository's root.
func (l *Loader) File(name string) *File {
	read, _ := l.files.LoadOrStore(name, sync.OnceValue(func() *File {
		file := &File{File: l.Project.ReadFile(name)}
		if file.Raw == nil && file.Err != nil && !file.Absent {
			file.readErr = fmt.Errorf("%s: %w", name, file.Err)
		}
		if isScript(name) {
			file.script = sync.OnceValue(func() parsedScript { return parseScript(file.Raw) })
		} else {
			file.Document, file.Err = file.Parse()
		}
		return file
	}))
	return read.(func() *File)()
}

// Variant is a recipe as it runs: a block of a bundle merged over its base.
// Its scalars are the file's own nodes, so they keep their positions.
type Variant struct {
	// Name is the selector that picks it; "" for a recipe that is no bundle.
	Name string
	Root *yamldoc.Node
}

// Failure says why a reference has no variants; "" if it has.
type Failure string

// The ways in which a reference can fail.
const (
	Absent      Failure = "absent"
	Unreadable  Failure = "unreadable"
	NoBase      Failure = "no-base"
	NoBlock     Failure = "no-block"
	NoIndex     Failure = "no-index"
	UnevenLists Failure = "uneven-lists"
	TooMany     Failure = "too-many"
)

// Variants resolves a reference. A script has none, and no failure if it is there.
func (l *Loader) Variants(reference Reference) ([]Variant, Failure) {
	file := l.File(reference.File)
	switch {
	case file.Absent:
		return nil, Absent
	case file.Err != nil:
		return nil, Unreadable
	case reference.IsScript():
		return nil, ""
	}
	root := file.Document.Root
	base := root.Get("base")
	switch {
	case root.Kind != yamldoc.Map, base != nil && base.Kind != yamldoc.Map:
		return nil, Unreadable
	case root.Size() > maxValues:
		return nil, TooMany
	case base == nil && reference.Selector == "":
		return []Variant{{Root: root}}, ""
	case base == nil:
		return nil, NoBase
	}
	return bundle{root: root, base: withSchema(root, base)}.variants(reference.Selector)
}

// bundle is a recipe file with a base and the blocks that override it.
type bundle struct{ root, base *yamldoc.Node }

// withSchema gives the base a "schema" that is written beside it, as srt-slurm does.
func withSchema(root, base *yamldoc.Node) *yamldoc.Node {
	schema, found := root.Field("schema")
	if !found || base.Get("schema") != nil {
		return base
	}
	both := *base
	both.Fields = append(slices.Clip(base.Fields), schema)
	return &both
}

func (b bundle) variants(selector string) ([]Variant, Failure) {
	switch {
	case selector == "base":
		return []Variant{{Name: "base", Root: b.base}}, ""
	case selector == "":
		if variants, failure := b.matching("*"); failure != NoBlock {
			return variants, failure
		}
		return b.variants("base")
	case strings.ContainsAny(selector, "*?"):
		return b.matching(selector)
	}
	name, index, _ := strings.Cut(strings.TrimSuffix(selector, "]"), "[")
	return b.block(name, index)
}

// matching returns all variants of each override block whose name matches a glob.
func (b bundle) matching(glob string) ([]Variant, Failure) {
	var variants []Variant
	baseSize := b.base.Size()
	for _, field := range b.root.Fields {
		name := field.Key.Text
		// A malformed glob matches nothing.
		if matched, _ := path.Match(glob, name); !matched || !strings.HasPrefix(strings.TrimPrefix(name, "zip_"), "override_") {
			continue
		}
		found, failure := b.block(name, "")
		if failure != "" {
			return nil, failure
		}
		if variants = append(variants, found...); len(variants)*baseSize > maxValues {
			return nil, TooMany
		}
	}
	if len(variants) == 0 {
		return nil, NoBlock
	}
	return variants, ""
}

// block returns the variants of one block. For a zip block, an index picks one of them.
func (b bundle) block(name, index string) ([]Variant, Failure) {
	block := b.root.Get(name)
	switch {
	case block == nil:
		return nil, NoBlock
	case block.Kind != yamldoc.Map && block.Kind != yamldoc.Null:
		return nil, Unreadable
	case !strings.HasPrefix(name, "zip_"):
		return []Variant{{Name: name, Root: merge(b.base, block)}}, ""
	}
	lengths := listLengths(block)
	count := slices.Max(append(lengths, 1))
	switch {
	case count*(b.base.Size()+len(lengths)) > maxValues:
		return nil, TooMany
	case slices.ContainsFunc(lengths, func(length int) bool { return length != 1 && length != count }):
		return nil, UnevenLists
	}
	var variants []Variant
	for i := range count {
		if index == "" || index == strconv.Itoa(i) {
			variants = append(variants, Variant{Name: name + "[" + strconv.Itoa(i) + "]", Root: merge(b.base, slice(block, i))})
		}
	}
	if len(variants) == 0 {
		return nil, NoIndex
	}
	return variants, ""
}

func listLengths(node *yamldoc.Node) []int {
	if node.Kind == yamldoc.List {
		return []int{len(node.Items)}
	}
	var lengths []int
	for _, field := range node.Fields {
		lengths = append(lengths, listLengths(field.Value)...)
	}
	return lengths
}

// slice takes item i of every list in a zip block; a list of one item serves every i.
func slice(node *yamldoc.Node, i int) *yamldoc.Node {
	if node.Kind == yamldoc.List {
		return node.Items[min(i, len(node.Items)-1)]
	}
	if node.Kind != yamldoc.Map {
		return node
	}
	sliced := *node
	sliced.Fields = make([]yamldoc.Field, len(node.Fields))
	for j, field := range node.Fields {
		sliced.Fields[j] = yamldoc.Field{Key: field.Key, Value: slice(field.Value, i)}
	}
	return &sliced
}

// merge lays a block over the base: maps merge, null deletes and anything else replaces.
func merge(base, block *yamldoc.Node) *yamldoc.Node {
	if block.Kind == yamldoc.Null {
		return base
	}
	return yamldoc.Merge(base, block, func(*yamldoc.Node) *yamldoc.Node { return nil })
}
