package policy

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
)

func TestADefinitionIsTheSameWhenCompiledAlone(t *testing.T) {
	t.Parallel()
	var names []string
	for _, source := range cueSources(BuiltinFiles()) {
		names = append(names, regexp.MustCompile(`(?m)^#\w+`).FindAllString(string(source.Data), -1)...)
	}
	p := testkit.Must(assemble(nil))
	whole := testkit.Must(p.Schema(""))
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if testing.Short() && !slices.Contains(cueschema.ProjectDefinitions, name) && name != "#Settings" && name != "#CheckInput" {
			continue
		}
		alone := testkit.Must(p.Schema("", name))
		testkit.Equal(t, name, fmt.Sprintf("%#v", alone.Definition(name)), fmt.Sprintf("%#v", whole.Definition(name)))
	}
	testkit.Equal(t, "#Snapshot is compiled for a config", testkit.Must(p.ProjectSchema("")).Definition("#Snapshot").Exists(), false)
}

func TestTextsAboutAWordAreThoseOfTheWholeCatalog(t *testing.T) {
	t.Parallel()
	p := Builtin()
	for id, text := range p.Texts() {
		testkit.Equal(t, id, p.textsWith(id)[id], text)
	}
	testkit.Equal(t, "some texts are left unread", len(p.TextsAbout("report")) < len(p.Texts()), true)
}
