package scaffold

import (
	"encoding/json"
	"maps"
	"path"
	"slices"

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
	joinParts(schema)
	return schema, err
}

// joinParts makes one object of a struct that several files declare. CUE renders it as an allOf of
// closed objects, each of which would refuse the fields of the others.
func joinParts(schema jsonSchema) {
	parts, _ := schema["allOf"].([]any)
	if len(parts) > 0 && !slices.ContainsFunc(parts, func(part any) bool { return !isObject(part) }) {
		delete(schema, "allOf")
		properties, required := jsonSchema{}, []any{}
		for _, part := range parts {
			object, _ := part.(jsonSchema)
			for name, property := range propertiesOf(object) {
				if other, declared := properties[name]; declared {
					property = jsonSchema{"allOf": []any{other, property}}
					joinParts(property.(jsonSchema))
				}
				properties[name] = property
			}
			names, _ := object["required"].([]any)
			required = append(required, slices.DeleteFunc(names, func(name any) bool { return slices.Contains(required, name) })...)
			maps.Copy(schema, object)
		}
		schema["properties"], schema["required"] = properties, required
	}
	for _, value := range schema {
		if inner, ok := value.(jsonSchema); ok {
			joinParts(inner)
		}
	}
}

// isObject says whether a schema lists properties, or says no more than that the value is an object.
func isObject(schema any) bool {
	object, _ := schema.(jsonSchema)
	return propertiesOf(object) != nil || (len(object) == 1 && object["type"] == "object")
}

func propertiesOf(schema any) jsonSchema {
	object, _ := schema.(jsonSchema)
	properties, _ := object["properties"].(jsonSchema)
	return properties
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
	for name, value := range section {
		if property, ok := propertiesOf(schema)[name].(jsonSchema); ok {
			overDefaults(property, definitions, value)
		}
	}
}

// offerRules lets an editor complete rule ids. Others stay allowed, as the overlay may add rules later.
func offerRules(settings jsonSchema, ids []string) {
	if rules, ok := propertiesOf(settings)["rules"].(jsonSchema); ok {
		known := jsonSchema{}
		for _, id := range ids {
			known[id] = rules["additionalProperties"]
		}
		rules["properties"] = known
	}
}
