package recipe

import (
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
}

// File reads a recipe, given from the repository's root.
func (l *Loader) File(path string) *File {
	read, _ := l.files.LoadOrStore(path, sync.OnceValue(func() *File {
		file := &File{File: l.Project.ReadFile(path)}
		if !isScript(path) {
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

// Fault says why a reference has no variants; "" if it has.
type Fault string

// The faults of a reference.
const (
	Absent      Fault = "absent"
	Unreadable  Fault = "unreadable"
	NoBase      Fault = "no-base"
	NoBlock     Fault = "no-block"
	NoIndex     Fault = "no-index"
	UnevenLists Fault = "uneven-lists"
	TooMany     Fault = "too-many"
)

// Variants resolves a reference. A script has none, and no fault if it is there.
func (l *Loader) Variants(reference Reference) ([]Variant, Fault) {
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
	case root.Kind != yamldoc.Map:
		return nil, Unreadable
	case root.Size() > maxValues:
		return nil, TooMany
	case base == nil && reference.Selector == "":
		return []Variant{{Root: root}}, ""
	case base == nil:
		return nil, NoBase
	case reference.Selector == "base":
		return []Variant{{Name: "base", Root: base}}, ""
	case reference.Selector == "":
		return allVariants(root)
	}
	return selectVariants(root, reference.Selector)
}

func allVariants(root *yamldoc.Node) ([]Variant, Fault) {
	var variants []Variant
	baseSize := root.Get("base").Size()
	for _, block := range root.Fields {
		if !strings.HasPrefix(strings.TrimPrefix(block.Key.Text, "zip_"), "override_") {
			continue
		}
		found, fault := selectVariants(root, block.Key.Text)
		if variants = append(variants, found...); len(variants)*baseSize > maxValues {
			fault = TooMany
		}
		if fault != "" {
			return nil, fault
		}
	}
	if len(variants) == 0 {
		return []Variant{{Name: "base", Root: root.Get("base")}}, ""
	}
	return variants, ""
}

func selectVariants(root *yamldoc.Node, selector string) ([]Variant, Fault) {
	name, index, indexed := strings.Cut(strings.TrimSuffix(selector, "]"), "[")
	base, block := root.Get("base"), root.Get(name)
	switch {
	case block == nil:
		return nil, NoBlock
	case !strings.HasPrefix(name, "zip_"):
		return []Variant{{Name: name, Root: merge(base, block)}}, ""
	}
	lengths := axisLengths(block)
	count := slices.Max(append(lengths, 1))
	switch {
	case count*(base.Size()+len(lengths)) > maxValues:
		return nil, TooMany
	case slices.ContainsFunc(lengths, func(length int) bool { return length != 1 && length != count }):
		return nil, UnevenLists
	}
	var variants []Variant
	for i := range count {
		if !indexed || index == strconv.Itoa(i) {
			variants = append(variants, Variant{Name: name + "[" + strconv.Itoa(i) + "]", Root: merge(base, slice(block, i))})
		}
	}
	if len(variants) == 0 {
		return nil, NoIndex
	}
	return variants, ""
}

func axisLengths(node *yamldoc.Node) []int {
	if node.Kind == yamldoc.List {
		return []int{len(node.Items)}
	}
	var lengths []int
	for _, field := range node.Fields {
		lengths = append(lengths, axisLengths(field.Value)...)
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
