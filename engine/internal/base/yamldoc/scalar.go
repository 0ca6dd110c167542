package yamldoc

import (
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// The forms of YAML 1.1 that PyYAML resolves. yaml.v3 follows 1.2, where 1e5 and 0o10 are
// numbers and "yes" and 4:00:00 are strings.
var (
	intForm   = lazyPattern(`[-+]?(0b[01_]+|0[0-7_]+|0|[1-9][\d_]*(:[0-5]?\d)*|0x[\da-fA-F_]+)`)
	floatForm = lazyPattern(`([-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)([eE][-+]\d+)?|[-+]?\d[\d_]*(:[0-5]?\d)+\.[\d_]*`)
	dateForm  = lazyPattern(`\d{4}-\d\d-\d\d|\d{4}-\d\d?-\d\d?([Tt]|[ \t]+)\d\d?:\d\d:\d\d(\.\d*)?([ \t]*(Z|[-+]\d\d?(:\d\d)?))?`)
)

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) })
}

// resolve gives an unquoted scalar its type.
func resolve(text string) (Kind, any) {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return Null, nil
	case "true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON":
		return Bool, true
	case "false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF":
		return Bool, false
	case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF":
		return Float, math.Inf(1)
	case "-.inf", "-.Inf", "-.INF":
		return Float, math.Inf(-1)
	case ".nan", ".NaN", ".NAN":
		return Float, math.NaN()
	}
	if !strings.ContainsRune("0123456789+-.", rune(text[0])) {
		return String, text
	}
	if number, err := strconv.ParseInt(text, 10, 64); err == nil && text[0] >= '1' {
		return Int, number
	}
	return resolveNumeric(text)
}

func resolveNumeric(text string) (Kind, any) {
	digits := strings.ReplaceAll(text, "_", "")
	switch {
	case intForm().MatchString(text):
		return integer(digits)
	case floatForm().MatchString(text):
		return Float, sexagesimal(digits)
	case dateForm().MatchString(text):
		return Date, text
	}
	return String, text
}

// integer reads a whole number in any base. One that is too large becomes a float.
func integer(digits string) (Kind, any) {
	if whole, ok := new(big.Int).SetString(digits[:min(len(digits), maxDigits)], 0); ok && whole.IsInt64() {
		return Int, whole.Int64()
	} else if ok {
		number, _ := whole.Float64()
		return Float, number
	}
	if number := sexagesimal(digits); math.Abs(number) < 1<<53 {
		return Int, int64(number)
	}
	return Float, sexagesimal(digits)
}

// maxDigits is more than any finite float has, in any base.
const maxDigits = 1100

// sexagesimal reads a decimal number that may be written in base 60, as 4:00:00 is.
func sexagesimal(digits string) float64 {
	total := 0.0
	for part := range strings.SplitSeq(strings.TrimLeft(digits, "+-"), ":") {
		value, _ := strconv.ParseFloat(part, 64) // Out of range, it is infinite.
		total = total*60 + value
	}
	if digits[0] == '-' {
		return -total
	}
	return total
}
