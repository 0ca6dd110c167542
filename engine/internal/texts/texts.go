// Package texts fills the policy's English and Chinese message templates.
package texts

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/report"
)

// Catalog maps a text's id to its templates, in which {name} stands for a value.
type Catalog map[string]report.Text

// Values fill a template. They come from Rego or CUE: scalars, lists, or a Text for a nested phrase.
type Values = map[string]any

// Format fills the templates of id. An unknown id reads as itself, so that it is seen.
func (c Catalog) Format(id string, values Values) report.Text {
	template, ok := c[id]
	if !ok {
		return report.Text{En: id, Zh: id}
	}
	return Fill(template, values)
}

// Fill puts values into both templates of a text.
func Fill(template report.Text, values Values) report.Text {
	return report.Text{
		En: fill(template.En, values, report.English),
		Zh: fill(template.In(report.Chinese), values, report.Chinese),
	}
}

// fill makes a single pass, so braces in a value are never read as placeholders.
func fill(template string, values Values, lang report.Lang) string {
	pairs := make([]string, 0, 2*len(values))
	for name, value := range values {
		pairs = append(pairs, "{"+name+"}", show(value, lang))
	}
	return strings.NewReplacer(pairs...).Replace(template)
}

func show(value any, lang report.Lang) string {
	switch value := value.(type) {
	case string:
		return value
	case report.Text:
		return value.In(lang)
	case []string:
		return join(value, lang)
	case []any:
		return join(value, lang)
	case map[string]any:
		if en, ok := value["en"].(string); ok {
			zh, _ := value["zh"].(string)
			return report.Text{En: en, Zh: zh}.In(lang)
		}
	}
	if encoded, err := json.Marshal(value); err == nil {
		return string(encoded)
	}
	return fmt.Sprint(value)
}

func join[T any](items []T, lang report.Lang) string {
	shown := make([]string, len(items))
	for i, item := range items {
		shown[i] = show(item, lang)
	}
	return strings.Join(shown, report.Text{En: ", ", Zh: "、"}.In(lang))
}
