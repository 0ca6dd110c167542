package policy

import (
	"strings"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
)

func TestACopyGainsNewKeysAndKeepsItsDeletions(t *testing.T) {
	released := keyTree{"area": {"limit": {}, "names": {"a": {"size": {}}, "b": {"size": {}}}}, "rules": {"old": {}}, "text": {}}
	builtin := testkit.Must(parse("builtin", []byte(
		"{area: {limit: 1, new: 2, names: {a: {size: 1, new: 3}, b: {size: 1, new: 4}, c: {size: 5}}},"+
			" rules: {old: 1, new: 6}, text: {en: a, zh: b}, other: 7}")))
	copied := testkit.Must(parse("copy", []byte("area: {names: {a: {size: 9}}}")))
	want := testkit.Must(parse("want", []byte("{area: {new: 2, names: {a: {new: 3}, c: {size: 5}}}, rules: {new: 6}, other: 7}")))
	testkit.Equal(t, "what goes under the copy", addedSince(released, builtin, copied, true).Data(), want.Data())
}

func TestAnEntryThatACopyDeletesStaysDeleted(t *testing.T) {
	const path = "reports/settings.yaml"
	builtin, _ := builtinAt(path)
	var engines map[string]string
	p := load(t, path, strings.Replace(string(builtin.Data), "    atom: ATOM\n", "", 1))
	testkit.Is(t, p.Setting("reports.engines", &engines), nil)
	testkit.Equal(t, "atom and vllm", []string{engines["atom"], engines["vllm"]}, []string{"", "vLLM"})
}

func TestCategoriesAreGivenTheInputThatSettingsName(t *testing.T) {
	p := load(t, "settings.yaml", "categories: {team: pull}", "mine.rego", "package klaud.rules.team.mine\n\nfindings contains \"x\"\n")
	testkit.Equal(t, "pull", p.CategoriesReading("pull"), []string{"pull", "team"})
	testkit.Equal(t, "overlay", p.CategoriesReading("overlay"), []string{"policy"})
	testkit.Contains(t, strings.Join(p.CategoriesReading("check"), " "), "changelog", "config")
}
