package cueschema

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"cuelang.org/go/cue"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// normalise returns a node's data as its reader would take it. It rejects nothing.
func (c *checker) normalise(node *yamldoc.Node, path []string) any {
	switch node.Kind {
	case yamldoc.Map:
		fields := make(map[string]any, len(node.Fields))
		for _, field := range node.Fields {
			fields[field.Key.Text] = c.normalise(field.Value, child(path, field.Key.Text))
		}
		return fields
	case yamldoc.List:
		items := make([]any, len(node.Items))
		for i, item := range node.Items {
			items[i] = c.normalise(item, child(path, strconv.Itoa(i)))
		}
		return items
	case yamldoc.Null:
		return nil
	}
	return c.scalar(node, path)
}

func (c *checker) scalar(node *yamldoc.Node, path []string) any {
	data := node.Data()
	// Upstream gets a date object where it wants a string. CUE has no dates, so bytes stand for one.
	if node.Kind == yamldoc.Date && !c.own {
		return []byte(node.Text)
	}
	s := c.shapeAt(path)
	if s == nil || s.kind&kindOf(data) != 0 {
		return data
	}
	if c.own && s.kind&cue.StringKind != 0 {
		return node.Text
	}
	for _, converted := range conversions(node, s.lax) {
		if s.admits(converted) {
			c.noteConversion(node, path, converted)
			return converted
		}
	}
	return data
}

func (c *checker) noteConversion(node *yamldoc.Node, path []string, converted any) {
	if len(path) == 1 {
		c.written[path[0]] = node.Text
		if node.Kind == yamldoc.String {
			c.written[path[0]] = strconv.Quote(node.Text)
		}
	}
	problem := c.problem(path, "schema.converted", i18n.Values{"found": c.found(node), "value": converted})
	problem.Advisory = true
	c.report(problem)
}

// renameSnakeCase reads evals_only as evals-only at the top of a document whose definition asks for that.
func (c *checker) renameSnakeCase() {
	top := c.shapeAt(nil)
	if top == nil || top.mapping() == nil || !top.mapping().snakeCase {
		return
	}
	known, renamed := top.mapping().fields, *c.root.Value
	renamed.Fields = slices.Clone(renamed.Fields)
	for i, field := range renamed.Fields {
		key := *field.Key
		key.Text = strings.ReplaceAll(key.Text, "_", "-")
		if known[field.Key.Text] == nil && known[key.Text] != nil && renamed.Get(key.Text) == nil {
			problem := c.keyProblem([]string{field.Key.Text}, "schema.snake-case", i18n.Values{"nearest": key.Text})
			problem.Advisory = true
			c.report(problem)
			renamed.Fields[i].Key = &key
		}
	}
	c.root.Value = &renamed
}

// conversions lists what pydantic may turn a scalar into, if its type is among lax.
func conversions(node *yamldoc.Node, lax []string) []any {
	switch value := node.Scalar.(type) {
	case string:
		if slices.Contains(lax, "string") {
			return fromString(value)
		}
	case int64:
		if slices.Contains(lax, "number") {
			return fromNumber(float64(value))
		}
	case float64:
		if slices.Contains(lax, "number") {
			return fromNumber(value)
		}
	case bool:
		if slices.Contains(lax, "bool") {
			return []any{map[bool]int64{true: 1}[value]}
		}
	}
	return nil
}

func fromString(text string) []any {
	var values []any
	switch strings.ToLower(text) {
	case "1", "t", "true", "y", "yes", "on":
		values = append(values, true)
	case "0", "f", "false", "n", "no", "off":
		values = append(values, false)
	}
	digits := strings.ReplaceAll(strings.TrimSpace(text), "_", "")
	if number, err := strconv.ParseFloat(digits, 64); err == nil && strings.Trim(digits, "+-.0123456789") == "" {
		if isWhole(number) {
			values = append(values, int64(number))
		}
		values = append(values, number)
	}
	return values
}

func fromNumber(number float64) []any {
	if !isWhole(number) {
		return nil
	}
	if number == 0 || number == 1 {
		return []any{int64(number), number == 1}
	}
	return []any{int64(number)}
}

func isWhole(number float64) bool {
	return number == math.Trunc(number) && math.Abs(number) < 1<<53
}
