package cueschema

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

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
