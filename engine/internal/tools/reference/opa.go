package reference

import (
	"encoding/json"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// ForOPA returns what the opa command needs to see a policy as the engine does: the input
// schemas for --schema, the sandbox for --capabilities, and the settings as data.
func ForOPA(p *policy.Policy) (tree.Files, error) {
	var settings json.RawMessage
	if err := p.Setting("", &settings); err != nil {
		return nil, err
	}
	documents := map[string]any{"capabilities.json": policy.Capabilities(), "data.json": map[string]json.RawMessage{"settings": settings}}
	for name := range policy.Inputs {
		outline, err := p.InputSchema(name)
		if err != nil {
			return nil, err
		}
		documents["schemas/"+name+".json"] = outline
	}
	files := tree.Files{}
	for name, document := range documents {
		var err error
		if files[name], err = json.MarshalIndent(document, "", "  "); err != nil {
			return nil, err
		}
	}
	return files, nil
}
