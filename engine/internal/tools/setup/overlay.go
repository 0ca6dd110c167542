package setup

import (
	"bytes"
	"errors"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

const settingsHeader = `# klaud-policy init wrote these settings. They merge over the defaults, and take effect once they are
# on the default branch. After an edit, run "klaud-policy policy test" and "klaud-policy doctor".
version: 1
`

// settingChange is a setting that the policy wants in the overlay, with the text that says why.
type settingChange struct {
	Path   []string    `json:"path"`
	Value  any         `json:"value"`
	Text   string      `json:"text"`
	Values i18n.Values `json:"values"`
}

// settingsText writes changes as YAML, each below a comment with its reason.
func settingsText(p *policy.Policy, changes []settingChange) (string, error) {
	if len(changes) == 0 {
		return "", nil
	}
	root := &yaml.Node{Kind: yaml.MappingNode}
	for _, change := range slices.SortedFunc(slices.Values(changes), func(a, b settingChange) int { return slices.Compare(a.Path, b.Path) }) {
		key, value := root, root
		for _, name := range change.Path {
			key, value = entry(value, name)
		}
		key.HeadComment = inert.Terminal(p.Text(change.Text, change.Values).En)
		if err := value.Encode(change.Value); err != nil {
			return "", err
		}
		if value.Kind != yaml.ScalarNode {
			value.Style = yaml.FlowStyle
		}
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(root), encoder.Close())
	return text.String(), err
}

// entry returns a mapping's last entry if it has a name, and adds one otherwise.
func entry(mapping *yaml.Node, name string) (key, value *yaml.Node) {
	if n := len(mapping.Content); n == 0 || mapping.Content[n-2].Value != name {
		mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: name}, &yaml.Node{Kind: yaml.MappingNode})
	}
	last := mapping.Content[len(mapping.Content)-2:]
	return last[0], last[1]
}
