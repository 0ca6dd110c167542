package results

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// maxNumber is above any real id or measurement, and keeps arithmetic finite.
const maxNumber = 1e15

// fields reads a JSON object whose producers disagree about types: booleans
// and ids arrive as strings, integers as floats, gaps as null or "N/A". It
// keeps the first fault, so that a reader can take every field and check once.
type fields struct {
	values map[string]json.RawMessage
	path   string
	fault  *error
	// notFinite collects the fields that are NaN or infinite. The rest of such a row is still judged.
	notFinite *[]string
}

func (f fields) fail(name, want string) {
	if *f.fault != nil {
		return
	}
	if !f.has(name) {
		*f.fault = fmt.Errorf("%s%s is missing", f.path, name)
		return
	}
	*f.fault = fmt.Errorf("%s%s is %.40s, not %s", f.path, name, f.values[name], want)
}

func (f fields) has(name string) bool { return f.scalar(name) != "" }

// scalar gives a value without its quotes, or "" for a gap.
func (f fields) scalar(name string) string {
	text := string(f.values[name])
	if strings.HasPrefix(text, `"`) && json.Unmarshal(f.values[name], &text) != nil {
		return ""
	}
	if text == "null" || text == "N/A" {
		return ""
	}
	return text
}

func (f fields) isObject(name string) bool { return strings.HasPrefix(string(f.values[name]), "{") }

func (f fields) object(name string) fields {
	child := fields{path: f.path + name + ".", fault: f.fault, notFinite: f.notFinite}
	if f.has(name) && json.Unmarshal(f.values[name], &child.values) != nil {
		f.fail(name, "an object")
	}
	return child
}

func (f fields) text(name string) string {
	if f.has(name) && f.values[name][0] != '"' {
		f.fail(name, "a string")
	}
	return f.scalar(name)
}

// lowercase reads a required name, whose case does not matter.
func (f fields) lowercase(name string) string {
	if !f.has(name) {
		f.fail(name, "a string")
	}
	return strings.ToLower(f.text(name))
}

func (f fields) flag(name string) bool {
	if !f.has(name) {
		return false
	}
	value, err := strconv.ParseBool(f.scalar(name))
	if err != nil {
		f.fail(name, "true or false")
	}
	return value
}

// finite reports whether a field is present and is neither NaN nor infinite. It records one that is.
func (f fields) finite(name string) bool {
	// ParseFloat gives infinity for a number that overflows, and takes no sign before NaN.
	value, _ := strconv.ParseFloat(strings.TrimLeft(f.scalar(name), "+-"), 64)
	if !math.IsNaN(value) && !math.IsInf(value, 0) {
		return f.has(name)
	}
	if !slices.Contains(*f.notFinite, f.path+name) {
		*f.notFinite = append(*f.notFinite, f.path+name)
	}
	return false
}

// allFinite checks every field, so that each bad one is recorded.
func (f fields) allFinite(names ...string) bool {
	all := true
	for _, name := range names {
		all = f.finite(name) && all
	}
	return all
}

func (f fields) number(name string) *float64 {
	if !f.finite(name) {
		return nil
	}
	value, err := strconv.ParseFloat(f.scalar(name), 64)
	if err != nil || value < 0 || value > maxNumber {
		f.fail(name, "a number from 0 up")
		return nil
	}
	return &value
}

// count reads a whole number; a gap is 0.
func (f fields) count(name string) int {
	value := f.number(name)
	if !f.has(name) {
		return 0
	}
	if value == nil || *value != math.Trunc(*value) {
		f.fail(name, "a whole number")
		return 0
	}
	return int(*value)
}

// positive reads a required whole number above 0.
func (f fields) positive(name string) int {
	value := f.count(name)
	if value == 0 {
		f.fail(name, "a number above 0")
	}
	return value
}

func scaled(value *float64, factor float64) *float64 {
	if value == nil {
		return nil
	}
	return new(*value * factor)
}

func milliseconds(seconds *float64) *float64 { return scaled(seconds, 1000) }

// rate turns seconds a token into tokens a second.
func rate(seconds *float64) *float64 {
	if seconds == nil || *seconds < 1/maxNumber {
		return nil
	}
	return new(1 / *seconds)
}
