package policy

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

// pathsIn lists the paths of the values in nested mappings.
func pathsIn(node *yamldoc.Node, above []string) (paths [][]string) {
	for _, field := range node.Entries() {
		path := slices.Concat(above, []string{field.Key.Text})
		paths = append(append(paths, path), pathsIn(field.Value, path)...)
	}
	return paths
}

func TestASectionOfTheSettingsIsJudgedAloneAsInTheWhole(t *testing.T) {
	t.Parallel()
	builtin := Builtin()
	schema := testkit.Must(builtin.Schema("", "#Settings"))
	for _, section := range builtin.merged.root.Entries() {
		encoded, fits := schema.ConformField("#Settings", section.Key.Text, section.Value)
		testkit.Equal(t, section.Key.Text+" needs no other section", fits, true)
		testkit.Equal(t, section.Key.Text, decoded(encoded), decoded(testkit.Must(json.Marshal(builtin.settings[section.Key.Text]))))
	}

	step, values, verdicts := 7, []string{"-1", "off", `""`, "[1]", "{misspelt: 1}", "null", "2.5"}, map[bool]int{}
	if testing.Short() {
		step = 61
	}
	paths := append(pathsIn(builtin.merged.root, nil), []string{"misspelt"})
	for i := len(paths) - 1; i >= 0; i -= step {
		text := values[i/step%len(values)]
		for _, key := range slices.Backward(paths[i]) {
			text = fmt.Sprintf("{%q: %s}", key, text)
		}
		p := testkit.Must(assemble([]File{{Path: settingsFile, Name: settingsFile, Data: []byte(text), Overlay: true}}))
		whole, problems := schema.Conform("#Settings", p.merged.root)
		alone, fits := p.conformOwnSections(schema)
		verdicts[fits]++
		if testkit.Equal(t, text+" fits", fits, len(problems) == 0); fits {
			testkit.Equal(t, text, decoded(alone).(map[string]any)[paths[i][0]], decoded(whole).(map[string]any)[paths[i][0]])
		}
	}
	testkit.Equal(t, "both verdicts occur", len(verdicts), 2)
}

func decoded(encoded []byte) (value any) {
	_ = json.Unmarshal(encoded, &value) // A failure leaves nil, which equals no setting.
	return value
}
