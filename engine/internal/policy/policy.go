// Package policy loads the built-in policy under a repository's overlay, and evaluates it in a sandbox.
package policy

import (
	"errors"
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// Policy is the effective Rego, CUE, settings and texts. It is safe for concurrent use.
// Each part is compiled when it is first needed.
type Policy struct {
	files []File
	// merged is the settings with their positions.
	merged   merged
	settings map[string]any
	catalog  func() i18n.Catalog
	modules  func() []module
	layouts  func() []Layout
	store    func() storage.Store
	// modulesToCheck gives the overlay's Rego and all that Load checks along with it.
	modulesToCheck func() ([]module, error)
	// These cache by what was asked for.
	catalogs, schemas, programs, compilers sync.Map
	// checked is the overlay's Rego as Load compiled it, or nil if there is none.
	checked *ast.Compiler
	// conflicts are those in the CUE that an earlier release accepted, which come marked as Advisory.
	conflicts []report.Problem
	// earlierCommit is set by LoadEarlier.
	earlierCommit string
}

// Builtin returns the policy without an overlay.
var Builtin = sync.OnceValue(func() *Policy {
	p, err := assemble(nil)
	if err != nil {
		panic("the built-in policy is broken: " + err.Error())
	}
	return p
})

// Load returns the policy under an overlay. The error joins the overlay's mistakes, which Problems
// lists. Those that an earlier release accepted do not stop it from loading: see Tolerated.
func Load(overlay Overlay) (*Policy, error) {
	files, err := overlay.Read()
	if err != nil {
		return nil, err
	}
	return LoadFiles(files)
}

// LoadFiles is Load for an overlay that has been read.
func LoadFiles(files []File) (*Policy, error) {
	if len(files) == 0 {
		return Builtin(), nil
	}
	return loadAnew(files)
}

// LoadEarlier loads the overlay of an earlier commit, to stand in for a base branch's that does not load.
func LoadEarlier(files []File, commit string) (*Policy, error) {
	p, err := loadAnew(files)
	if err == nil {
		p.earlierCommit = commit
	}
	return p, err
}

// EarlierCommit returns the commit that LoadEarlier was given, or "" for any other policy.
func (p *Policy) EarlierCommit() string { return p.earlierCommit }

func loadAnew(files []File) (*Policy, error) {
	p, err := assemble(files)
	if err != nil {
		return nil, err
	}
	p.prepareChecks()
	if err := p.checkSchemas(); err != nil {
		if p.conflicts = Problems(err); slices.ContainsFunc(p.conflicts, func(problem report.Problem) bool { return !problem.Advisory }) {
			return nil, err
		}
	}
	if err := errors.Join(p.checkSettings(), p.checkTexts(), p.checkTextsUsed(), p.checkTemplates(), p.checkNoticeTemplates()); err != nil {
		return nil, errors.Join(p.checkRegoSyntax(), err)
	}
	if err := p.checkRego(); err != nil {
		return nil, err
	}
	return p, nil
}

// prepareChecks starts to compile the schemas that the later checks of an overlay need. Any error comes up again there.
func (p *Policy) prepareChecks() {
	p.Layouts() // They are read from the settings, which checkSettings replaces.
	go func() {
		if p.overlays(settingsFile) {
			_, _ = p.Schema("", "#Settings")
		}
		if p.HasOverlayRego() {
			_, _ = p.Schema("", Inputs["check"])
		}
	}()
}

func assemble(overlay []File) (*Policy, error) {
	overlay = withOwnPaths(overlay)
	renameOwnDefinitions(overlay)
	own := modulesOf(overlay)
	displaced, defaults := ownRules(own)
	replaced := func(builtin File) bool {
		return slices.Contains(displaced, builtin.Path) || slices.ContainsFunc(overlay, func(file File) bool { return file.Path == builtin.Path })
	}
	p := &Policy{files: slices.Concat(slices.DeleteFunc(slices.Clone(BuiltinFiles()), replaced), defaults, overlay)}
	p.catalog = sync.OnceValue(func() i18n.Catalog { return p.readTexts("") })
	p.modules = sync.OnceValue(func() []module {
		return append(slices.DeleteFunc(slices.Clone(builtinModules()), func(builtin module) bool { return replaced(builtin.File) }), own...)
	})
	p.layouts = sync.OnceValue(p.readLayouts)
	p.modulesToCheck = sync.OnceValues(func() ([]module, error) { return p.needed(p.documentsToCheck(), nil) })
	p.store = sync.OnceValue(p.newStore)

	merged, err := p.merge(settingsFile)
	if err != nil {
		return nil, err
	}
	p.merged = merged
	p.settings, _ = merged.root.Data().(map[string]any)
	return p, nil
}

// cached computes a value once for each key, however many goroutines ask.
func cached[T any](cache *sync.Map, key string, compute func() (T, error)) (T, error) {
	entry, ok := cache.Load(key)
	if !ok {
		entry, _ = cache.LoadOrStore(key, sync.OnceValues(compute))
	}
	return entry.(func() (T, error))()
}
