package policy

import (
	"bytes"
	"path"
	"slices"
	"strings"
)

// The packages that hold one rule each.
const (
	checkRules     = "klaud.rules."
	lifecycleRules = "klaud.lifecycle.rules."
)

// module is a Rego file with what its text says about it. Reading that needs no parser, so a
// command parses and compiles only the modules that it uses.
type module struct {
	File
	pkg string
	// mentions are the paths below data.klaud that the file names.
	mentions []string
}

func (m module) isTest() bool { return strings.HasSuffix(m.Path, "_test.rego") }

func (p *Policy) indexModules() []module {
	var modules []module
	for _, file := range p.files {
		if path.Ext(file.Path) != ".rego" {
			continue
		}
		m := module{File: file}
		for line := range bytes.Lines(file.Data) {
			if name, ok := bytes.CutPrefix(line, []byte("package ")); ok {
				m.pkg = leadingPath(bytes.TrimSpace(name))
			}
			if !m.isTest() && !bytes.HasPrefix(bytes.TrimSpace(line), []byte("#")) {
				m.mentions = append(m.mentions, mentionsIn(line)...)
			}
		}
		modules = append(modules, m)
	}
	return modules
}

func mentionsIn(text []byte) []string {
	var mentions []string
	for {
		start := bytes.Index(text, []byte("data.klaud"))
		if start < 0 {
			return mentions
		}
		text = text[start+len("data."):]
		mentions = append(mentions, leadingPath(text))
	}
}

func leadingPath(text []byte) string {
	end := bytes.IndexFunc(text, func(r rune) bool {
		return r != '.' && r != '_' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
	})
	if end < 0 {
		end = len(text)
	}
	return string(text[:end])
}

// needed returns the modules that a query can reach, less those that skip names. An overlay's
// modules need not be formatted, so with any of them all modules are taken.
func (p *Policy) needed(query string, skip func(module) bool) []module {
	rest := slices.DeleteFunc(slices.Clone(p.modules()), func(m module) bool { return m.isTest() || skip(m) })
	if p.overlays(".rego") {
		return rest
	}
	var needed []module
	for pending := mentionsIn([]byte(query)); len(pending) > 0; pending = pending[1:] {
		rest = slices.DeleteFunc(rest, func(m module) bool {
			reached := strings.HasPrefix(pending[0]+".", m.pkg+".") || strings.HasPrefix(m.pkg, pending[0]+".")
			if reached {
				needed, pending = append(needed, m), append(pending, m.mentions...)
			}
			return reached
		})
	}
	return needed
}

// ruleID returns the id of the rule that a package holds, or "" for any other package.
func ruleID(pkg string) string {
	name, ok := strings.CutPrefix(pkg, checkRules)
	if rest, lifecycle := strings.CutPrefix(pkg, lifecycleRules); lifecycle {
		name, ok = "lifecycle."+rest, true
	}
	if !ok || strings.Count(name, ".") != 1 || strings.HasSuffix(name, "_test") {
		return ""
	}
	return strings.NewReplacer(".", "/", "_", "-").Replace(name)
}

// RuleIDs returns the sorted ids of all check and lifecycle rules.
func (p *Policy) RuleIDs() []string {
	var ids []string
	for _, m := range p.modules() {
		if id := ruleID(m.pkg); id != "" && !m.isTest() {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
