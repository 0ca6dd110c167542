package policy

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"
)

const contentsField = "contents"

// Needs is what some rules ask of the input, in their own Rego or in the packages that they reach.
type Needs struct {
	fields []string
	// Readers are the rules that ask for files.
	Readers []Reader
}

// Names tells whether a rule names a field of the input, such as "runners".
func (n Needs) Names(field string) bool {
	return slices.Contains(n.fields, field) || slices.Contains(n.fields, anyField)
}

// Plus returns what either of two sets of rules needs.
func (n Needs) Plus(other Needs) Needs {
	return Needs{fields: slices.Concat(n.fields, other.fields), Readers: slices.Concat(n.Readers, other.Readers)}
}

// Reader is a rule whose METADATA asks for files.
type Reader struct {
	// Name is the rule's id, or the package of anything else.
	Name string
	// Reads holds the globs of custom.reads.
	Reads        []string
	readsChanged []string
	pkg          string
	// overlay is true if the overlay holds a file of the rule.
	overlay bool
	parts   []string
}

// Wants tells whether the rule is given a file.
func (r Reader) Wants(path string, changed bool) bool {
	return matchesGlobs(r.Reads, path) || changed && matchesGlobs(r.readsChanged, path)
}

// Mentions tells whether the rule may look at a file's "base", "data", "shell" or "error".
func (r Reader) Mentions(part string) bool { return slices.Contains(r.parts, part) }

// Gets tells whether the rule is given a file's "data" or "shell". An overlay's always is, so that its
// author sees them in a dump. Parsing is too slow to do for a built-in rule that does not look.
func (r Reader) Gets(part string) bool { return r.overlay || r.Mentions(part) }

// matchesGlobs tells whether a glob matches a path, and none that starts with "!" does.
func matchesGlobs(globs []string, path string) (matched bool) {
	for _, glob := range globs {
		if glob, excludes := strings.CutPrefix(glob, "!"); doublestar.MatchUnvalidated(glob, path) {
			if excludes {
				return false
			}
			matched = true
		}
	}
	return matched
}

// RuleNeeds returns what the enabled check rules of some categories, or of all, ask for.
func (p *Policy) RuleNeeds(categories ...string) (Needs, error) {
	var packages []string
	for _, m := range p.modules() {
		if m.category() != "" && !m.isTest() && p.runs(m, categories) {
			packages = append(packages, m.pkg)
		}
	}
	return p.NeedsOf(packages...)
}

// NeedsOf returns what some packages, such as "klaud.notices.run_links", ask for.
func (p *Policy) NeedsOf(packages ...string) (Needs, error) {
	packages = sortedSet(packages)
	return cached(&p.programs, fmt.Sprint("needs of ", packages), func() (Needs, error) {
		all, err := p.usageBehind(packages)
		needs := Needs{fields: all.Fields}
		for _, pkg := range packages {
			if err != nil {
				break
			}
			var reader Reader
			if reader, err = p.readerOf(pkg); len(reader.Reads)+len(reader.readsChanged) > 0 {
				needs.Readers = append(needs.Readers, reader)
			}
		}
		return needs, err
	})
}

func (p *Policy) readerOf(pkg string) (Reader, error) {
	reader := Reader{Name: pkg, pkg: pkg}
	for _, m := range p.modules() {
		if m.pkg != pkg || m.isTest() {
			continue
		}
		own, err := m.usage()
		if err != nil {
			return Reader{}, err
		}
		reader.overlay = reader.overlay || m.Overlay
		reader.Reads, reader.readsChanged = append(reader.Reads, own.Reads...), append(reader.readsChanged, own.ReadsChanged...)
	}
	if len(reader.Reads)+len(reader.readsChanged) == 0 {
		return reader, nil
	}
	if id := ruleID(pkg); id != "" {
		reader.Name = id
	}
	reached, err := p.usageBehind([]string{pkg})
	reader.parts = reached.Parts
	return reader, err
}

// usageBehind joins the fields and parts of some packages and of all that they refer to.
func (p *Policy) usageBehind(packages []string) (usage, error) {
	modules, err := p.needed(packages, nil)
	var all usage
	for _, m := range modules {
		own, err := m.usage()
		if err != nil {
			return usage{}, err
		}
		all.Fields, all.Parts = append(all.Fields, own.Fields...), append(all.Parts, own.Parts...)
	}
	return usage{Fields: sortedSet(all.Fields), Parts: sortedSet(all.Parts)}, err
}

// EvalReading is Eval for a query that collects the set called entry, such as "effects", from the
// packages behind needs. Each of them sees only the files of input.contents that it asked for.
func (p *Policy) EvalReading(ctx context.Context, query, entry string, needs Needs, input, out any, options ...rego.EvalOption) error {
	input, err := needs.views(input)
	if err != nil {
		return err
	}
	return p.answer(ctx, query, needs.query(query, entry), nil, input, out, options...)
}

// query wraps a query for the input that views makes. It evaluates each reader on its own view, and
// puts the answer in the reader's place. So it works with any router, an overlay's older copy too.
func (n Needs) query(query, entry string) string {
	if len(n.Readers) == 0 {
		return query
	}
	var answers, replacements strings.Builder
	for i, reader := range n.Readers {
		document := ast.DefaultRootRef
		for name := range strings.SplitSeq(reader.pkg+"."+entry, ".") {
			document = document.Append(ast.StringTerm(name))
		}
		fmt.Fprintf(&answers, "view%d := input.views[%[1]d]; own%[1]d := {item | %s[item]} with input as view%[1]d; ", i, document)
		fmt.Fprintf(&replacements, " with %s as own%d", document, i)
	}
	// Within a query's comprehension, OPA resolves only variables after "as".
	return fmt.Sprintf("[answer | common := input.common; %sanswer := %s with input as common%s][0]", &answers, query, &replacements)
}

// views returns the input without contents, and beside it the input as each reader sees it.
func (n Needs) views(input any) (any, error) {
	if len(n.Readers) == 0 {
		return input, nil
	}
	value, err := Value(input)
	whole, isObject := value.(ast.Object)
	if !isObject {
		return nil, fmt.Errorf("the policy's input is no object: %w", err)
	}
	key, common, files := ast.StringTerm(contentsField), ast.NewObject(), ast.NewObject()
	whole.Foreach(func(name, field *ast.Term) {
		if !name.Equal(key) {
			common.Insert(name, field)
		} else if contents, ok := field.Value.(ast.Object); ok {
			files = contents
		}
	})
	var views []*ast.Term
	for _, reader := range n.Readers {
		view, wanted := ast.NewObject(), ast.NewObject()
		files.Foreach(func(path, file *ast.Term) {
			if name, _ := path.Value.(ast.String); reader.Wants(string(name), ast.BooleanTerm(true).Equal(file.Get(ast.StringTerm("changed")))) {
				wanted.Insert(path, file)
			}
		})
		common.Foreach(view.Insert)
		view.Insert(key, ast.NewTerm(wanted))
		views = append(views, ast.NewTerm(view))
	}
	return ast.NewObject(ast.Item(ast.StringTerm("common"), ast.NewTerm(common)), ast.Item(ast.StringTerm("views"), ast.ArrayTerm(views...))), nil
}
