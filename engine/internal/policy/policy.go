// Package policy loads the built-in policy under a repository's overlay, and evaluates it in a sandbox.
package policy

import (
	"errors"
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/storage"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// Policy is the effective Rego, CUE, settings and texts. It is safe for concurrent use.
// Each part is compiled when it is first needed.
type Policy struct {
	files    []File
	settings map[string]any
	catalog  func() i18n.Catalog
	modules  func() []module
	store    func() storage.Store
	// These cache by what was asked for.
	schemas, programs sync.Map
}

// Builtin returns the policy without an overlay.
var Builtin = sync.OnceValue(func() *Policy {
	p, err := assemble(nil)
	if err != nil {
		panic("the built-in policy is broken: " + err.Error())
	}
	return p
})

// Load returns the policy under an overlay. Any mistake in the overlay is an error that
// starts with its file and line; several are joined, one to a line.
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
	p, err := assemble(files)
	if err != nil {
		return nil, err
	}
	if err := p.checkSchemas(); err != nil {
		return nil, err
	}
	if err := errors.Join(p.checkSettings(), p.checkTexts(), p.checkTextsUsed(), p.checkTemplates()); err != nil {
		return nil, errors.Join(p.checkRegoSyntax(), err)
	}
	if err := p.checkRego(); err != nil {
		return nil, err
	}
	return p, nil
}

func assemble(overlay []File) (*Policy, error) {
	p := &Policy{files: slices.DeleteFunc(slices.Clone(BuiltinFiles()), func(builtin File) bool {
		return slices.ContainsFunc(overlay, func(file File) bool { return file.Path == builtin.Path })
	})}
	p.files = append(p.files, overlay...)
	p.catalog = sync.OnceValue(p.readTexts)
	p.modules = sync.OnceValue(p.indexModules)
	p.store = sync.OnceValue(p.newStore)

	merged, err := p.merge(settingsFile)
	if err != nil {
		return nil, err
	}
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
