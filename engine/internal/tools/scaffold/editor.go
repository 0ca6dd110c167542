package scaffold

import (
	"encoding/json"
	"path"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// jsonSchema is a schema as CUE's generator gives it.
type jsonSchema = map[string]any

// EditorSchemas returns JSON Schemas of an overlay's settings.yaml, and of a master file in a layout.
func EditorSchemas(p *policy.Policy, layout string) (tree.Files, error) {
	settings, err := generate(p, "", "#Settings")
	if err != nil {
		return nil, err
	}
	var defaults any
	if err := policy.Builtin().Setting("", &defaults); err != nil {
		return nil, err
	}
	definitions, _ := settings["$defs"].(jsonSchema)
	overDefaults(settings, definitions, defaults)
	offerRules(settings, p.RuleIDs())

	config, err := generate(p, layout, "#Config")
	if err != nil {
		return nil, err
	}
	master := jsonSchema{"$schema": config["$schema"], "$defs": config["$defs"], "type": "object", "additionalProperties": config}
	delete(config, "$schema")
	delete(config, "$defs")

	files := tree.Files{}
	for name, schema := range map[string]jsonSchema{"settings.schema.json": settings, "master.schema.json": master} {
		encoded, err := json.MarshalIndent(schema, "", "  ")
		if err != nil {
			return nil, err
		}
		files[path.Join(policy.EditorDir, name)] = append(encoded, '\n')
	}
	return files, nil
}

func generate(p *policy.Policy, layout, definition string) (schema jsonSchema, err error) {
	encoded, err := p.JSONSchema(layout, definition)
	if err == nil {
		err = json.Unmarshal(encoded, &schema)
	}
	return schema, err
}

// overDefaults makes a schema fit a file that is merged over defaults: what has a default is not required.
func overDefaults(schema, definitions jsonSchema, defaults any) {
	section, isSection := defaults.(map[string]any)
	if !isSection {
		schema["default"] = defaults
		return
	}
	if ref, ok := schema["$ref"].(string); ok {
		schema, _ = definitions[path.Base(ref)].(jsonSchema)
	}
	delete(schema, "required")
	properties, _ := schema["properties"].(jsonSchema)
	for name, value := range section {
		if property, ok := properties[name].(jsonSchema); ok {
			overDefaults(property, definitions, value)
		}
	}
}

// offerRules lets an editor complete rule ids. Others stay allowed, as the overlay may add rules later.
func offerRules(settings jsonSchema, ids []string) {
	properties, _ := settings["properties"].(jsonSchema)
	if rules, ok := properties["rules"].(jsonSchema); ok {
		known := jsonSchema{}
		for _, id := range ids {
			known[id] = rules["additionalProperties"]
		}
		rules["properties"] = known
	}
}
