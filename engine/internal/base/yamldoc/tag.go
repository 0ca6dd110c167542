package yamldoc

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"gopkg.in/yaml.v3"
)

// tagKinds are the supported tags. PyYAML has five more, for types that no upstream file may hold.
var tagKinds = map[string]Kind{"!!str": String, "!!int": Int, "!!float": Float, "!!bool": Bool, "!!null": Null, "!!map": Map, "!!seq": List}

// applyTag gives a node the type that its tag asks for.
func (b *builder) applyTag(tag string, node *Node) {
	kind, supported := tagKinds[tag]
	switch {
	case !supported:
		b.fail("tag", node, tag)
	case b.lenient:
	case node.Kind == Map || node.Kind == List:
		if kind != node.Kind {
			b.fail("tag-value", node, tag)
		}
	default:
		value, ok := convert(kind, node.Text)
		if node.Kind, node.Scalar = kind, value; !ok {
			b.fail("tag-value", node, tag)
		}
	}
}

var (
	taggedInt   = lazyPattern(`[-+]?(0b[01]+|0o?[0-7]+|0|[1-9]\d*(:\d+)*|0x[\da-fA-F]+)`)
	taggedFloat = lazyPattern(`[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?(:\d+\.?\d*)*`)
)

// convert reads text as a tag asks, which takes more forms than resolve does.
func convert(kind Kind, text string) (value any, ok bool) {
	digits := strings.ReplaceAll(text, "_", "")
	switch kind {
	case String:
		return text, true
	case Null:
		return nil, true
	case Bool:
		found, value := resolve(strings.ToLower(text))
		return value, found == Bool
	case Int:
		if taggedInt().MatchString(digits) {
			_, value = integer(digits)
		}
	case Float:
		digits = strings.ToLower(digits)
		if taggedFloat().MatchString(digits) {
			return sexagesimal(digits), true
		}
		if number, err := strconv.ParseFloat(strings.Replace(digits, ".", "", 1), 64); err == nil && (math.IsNaN(number) || math.IsInf(number, 0)) {
			return number, true
		}
	default:
	}
	return value, value != nil
}

// checkPlain refuses an unquoted scalar whose look gives it a type that PyYAML then cannot build.
func (b *builder) checkPlain(source *yaml.Node, node *Node, isKey bool) {
	if b.lenient || source.Kind != yaml.ScalarNode || source.Style != 0 {
		return
	}
	switch text := node.Text; {
	case !isKey && (text == "=" || text == "<<"),
		node.Kind == Date && !isRealDate(text),
		strings.HasSuffix(text, "_") && slices.Contains([]string{"0b", "0x"}, strings.TrimLeft(strings.TrimRight(text, "_"), "+-")) && intForm().MatchString(text):
		b.fail("reserved", node, text)
	}
}

var dateParts = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d+)-(\d+)-(\d+)(?:\D+(\d+):(\d+):(\d+)[^-+]*(?:[-+](\d+):?(\d*))?)?`)
})

// isRealDate tells whether text in the form of a date names a time that exists.
func isRealDate(text string) bool {
	var n [8]int
	for i, part := range dateParts().FindStringSubmatch(text)[1:] {
		n[i], _ = strconv.Atoi(part)
	}
	date := time.Date(n[0], time.Month(n[1]), n[2], n[3], n[4], n[5], 0, time.UTC)
	return n[0] > 0 && n[6]*60+n[7] < 24*60 &&
		[5]int(n[1:6]) == [5]int{int(date.Month()), date.Day(), date.Hour(), date.Minute(), date.Second()}
}
