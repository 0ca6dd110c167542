package policy

import (
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/open-policy-agent/opa/v1/ast"
)

// The keys under "custom" in METADATA that ask for files.
const (
	readsKey        = "reads"
	readsChangedKey = "reads_changed"
)

// anyField stands for every field of the input, where Rego takes the input whole.
const anyField = "*"

// contentParts are the fields of a file in input.contents that matter to how it is gathered.
var contentParts = []string{"base", "data", "error", "shell"}

// usage is all that gathering needs to know of a module's syntax.
type usage struct {
	// Reads and ReadsChanged are the globs of its METADATA.
	Reads, ReadsChanged []string
	// Fields are those of the input that it names, and Parts those of contentParts that it mentions.
	Fields, Parts []string
}

func (m module) usage() (usage, error) {
	summary, err := m.summary()
	return summary.Usage, err
}

func usageOf(syntax *ast.Module) usage {
	var u usage
	for _, metadata := range syntax.Annotations {
		reads, _ := globsIn(metadata.Custom[readsKey])
		changed, _ := globsIn(metadata.Custom[readsChangedKey])
		u.Reads, u.ReadsChanged = append(u.Reads, reads...), append(u.ReadsChanged, changed...)
	}
	walkInput(syntax, func(field string, _ *ast.Term) { u.Fields = append(u.Fields, field) })
	ast.WalkTerms(syntax, func(term *ast.Term) bool {
		if word, ok := term.Value.(ast.String); ok && slices.Contains(contentParts, string(word)) {
			u.Parts = append(u.Parts, string(word))
		}
		return false
	})
	u.Fields, u.Parts = sortedSet(u.Fields), sortedSet(u.Parts)
	return u
}

func sortedSet(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }

// walkInput visits each place where some syntax names a field of the input, or anyField.
func walkInput(syntax any, visit func(field string, at *ast.Term)) {
	// known holds the bare "input" terms whose use has been understood.
	known := map[*ast.Term]bool{}
	call := func(terms []*ast.Term) {
		if len(terms) < 3 || terms[0].String() != ast.ObjectGet.Name || !terms[1].Equal(ast.NewTerm(ast.InputRootRef)) {
			return
		}
		key := terms[2]
		if path, ok := key.Value.(*ast.Array); ok && path.Len() > 0 {
			key = path.Elem(0)
		}
		known[terms[1]] = true
		visit(fieldNamedBy(key), terms[1])
	}
	ast.NewGenericVisitor(func(node any) bool {
		switch node := node.(type) {
		case *ast.Import:
			known[node.Path] = node.Alias == "" && node.Path.Equal(ast.NewTerm(ast.InputRootRef))
		case *ast.With:
			known[node.Target] = true
		case *ast.Expr:
			if terms, ok := node.Terms.([]*ast.Term); ok {
				call(terms)
			}
		case ast.Call:
			call(node)
		case *ast.Term:
			switch ref, _ := node.Value.(ast.Ref); {
			case known[node], !ref.HasPrefix(ast.InputRootRef):
			case len(ref) == 1:
				visit(anyField, node)
			default:
				visit(fieldNamedBy(ref[1]), node)
			}
		}
		return false
	}).Walk(syntax)
}

func fieldNamedBy(key *ast.Term) string {
	if name, constant := key.Value.(ast.String); constant {
		return string(name)
	}
	return anyField
}

// globsIn returns the usable globs of a value in METADATA, and whether it is a list of nothing else.
func globsIn(value any) (globs []string, wellFormed bool) {
	items, _ := value.([]any)
	for _, item := range items {
		if glob, _ := item.(string); isGlob(strings.TrimPrefix(glob, "!")) {
			globs = append(globs, glob)
		}
	}
	return globs, len(globs) == len(items) && slices.ContainsFunc(globs, func(glob string) bool { return !strings.HasPrefix(glob, "!") })
}

// isGlob refuses what could never match the path of a file from the repository's root.
func isGlob(glob string) bool {
	return doublestar.ValidatePattern(glob) && !slices.ContainsFunc(strings.Split(glob, "/"), func(step string) bool {
		return step == "" || step == "." || step == ".."
	})
}
