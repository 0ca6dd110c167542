package policy

import (
	"slices"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/precompiled"
)

func TestThePrecompiledRegoIsCurrent(t *testing.T) {
	t.Parallel()
	if testkit.Must(Precompile()) != precompiled.Builtin {
		t.Error(`the built-in Rego has changed: run "go generate ./..."`)
	}
}

func TestAnArchiveOfOtherSourcesIsNotUsed(t *testing.T) {
	t.Parallel()
	archive, sources := testkit.Must(Precompile()), builtinSources()
	testkit.Equal(t, "modules read", len(precompiled.Read(archive, sources)), len(sources))
	edited := slices.Clone(sources)
	edited[3].Data = append([]byte("\n"), edited[3].Data...)
	testkit.Equal(t, "after an edit", len(precompiled.Read(archive, edited)), 0)
	testkit.Equal(t, "with a file less", len(precompiled.Read(archive, sources[1:])), 0)
	testkit.Equal(t, "from another OPA", len(precompiled.Read("0"+archive, sources)), 0)
}

func TestAFailureInPrecompiledRegoHasItsPlace(t *testing.T) {
	t.Parallel()
	p := testkit.Must(Load(In(tree.Files{})))
	_, err := p.Findings(t.Context(), map[string]any{"files": []any{map[string]any{"path": 1}}}, "docs")
	testkit.Contains(t, err.Error(), "policy/rules/docs/")
}
