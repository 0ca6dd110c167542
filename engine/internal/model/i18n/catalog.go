package i18n

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Catalog maps a text's id to its templates, in which {name} stands for a value.
type Catalog map[string]Text

// Values fill a template. They come from Rego or CUE: scalars, lists, or a Text for a nested phrase.
type Values = map[string]any

// Format fills the templates of id. An unknown id reads as itself, so that it is seen.
func (c Catalog) Format(id string, values Values) Text {
	template, ok := c[id]
	if !ok {
		return Text{En: id, Zh: id}
	}
	return Fill(template, values)
}

// Fill puts values into both templates of a text.
func Fill(template Text, values Values) Text {
	return Text{
		En: fill(template.En, values, English),
		Zh: fill(template.In(Chinese), values, Chinese),
	}
}

// fill makes a single pass, so braces in a value are never read as placeholders.
func fill(template string, values Values, lang Lang) string {
	pairs := make([]string, 0, 2*len(values))
	for name, value := range values {
		pairs = append(pairs, "{"+name+"}", show(value, lang))
	}
	return strings.NewReplacer(pairs...).Replace(template)
}

func show(value any, lang Lang) string {
	switch value := value.(type) {
	case string:
		return value
	case Text:
		return value.In(lang)
	case []string:
		return join(value, lang)
	case []any:
		return join(value, lang)
	case map[string]any:
		if en, ok := value["en"].(string); ok {
			zh, _ := value["zh"].(string)
			return Text{En: en, Zh: zh}.In(lang)
		}
	}
	if encoded, err := json.Marshal(value); err == nil {
		return string(encoded)
	}
	return fmt.Sprint(value)
}

func join[T any](items []T, lang Lang) string {
	shown := make([]string, len(items))
	for i, item := range items {
		shown[i] = show(item, lang)
	}
	return strings.Join(shown, Text{En: ", ", Zh: "、"}.In(lang))
}
