// Package precompiled keeps the built-in Rego as OPA's compiler leaves it, because parsing and
// compiling it would take half of a check's time. OPA still indexes and evaluates it.
// Where a source has changed since "go generate", the sources are compiled instead.
package precompiled

//go:generate go run ./generate builtin.txt

import (
	_ "embed"
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/version"
)

// Builtin is the archive of the built-in Rego. Its first line is OPA's version, and each other line is one module.
//
//go:embed builtin.txt
var Builtin string

// Source is one file of Rego.
type Source struct {
	Name string
	Data []byte
}

func (s Source) label() string { return fmt.Sprintf("%s %08x", s.Name, crc32.ChecksumIEEE(s.Data)) }

// Module is one module of an archive.
type Module struct {
	// Summary is the line of text that was stored with it.
	Summary      string
	name, syntax string
}

// Decode returns a new copy of the compiled module. It has no annotations, and only rules and expressions have positions.
func (m Module) Decode() Compiled { return decode(m.name, m.syntax) }

// Write returns the archive of some sources, which compiler has compiled.
func Write(sources []Source, compiler *ast.Compiler, summaries map[string]string) (string, error) {
	lines := []string{version.Version}
	for _, source := range sources {
		syntax, err := encode(source.Name, compiler)
		if err != nil {
			return "", err
		}
		lines = append(lines, source.label()+"\t"+summaries[source.Name]+"\t"+syntax)
	}
	return strings.Join(lines, "\n"), nil
}

// Read returns an archive's modules by name. It returns nil unless the archive was made from
// exactly these sources by this OPA, since how one module compiles depends on the others.
func Read(archive string, sources []Source) map[string]Module {
	lines := strings.Split(archive, "\n")
	if len(lines) != len(sources)+1 || lines[0] != version.Version {
		return nil
	}
	modules := make(map[string]Module, len(sources))
	for i, source := range sources {
		rest, current := strings.CutPrefix(lines[i+1], source.label()+"\t")
		if !current {
			return nil
		}
		summary, syntax, _ := strings.Cut(rest, "\t")
		modules[source.Name] = Module{Summary: summary, name: source.Name, syntax: syntax}
	}
	return modules
}
