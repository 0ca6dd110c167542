package pulltext

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

const notAvailable = "N/A"

// value has at most two decimals, and commas between thousands.
func value(number *float64) string {
	if number == nil {
		return notAvailable
	}
	whole, decimals, _ := strings.Cut(strconv.FormatFloat(*number, 'f', 2, 64), ".")
	for i := len(whole) - 3; i > 0 && whole[i-1] != '-'; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	return strings.TrimSuffix(whole+"."+strings.TrimRight(decimals, "0"), ".")
}

func count(n int) string { return value(new(float64(n))) }

// delta is the signed change in percent, or N/A where there is none to take.
func delta(old, now *float64) string {
	if old == nil || now == nil || *old == 0 || math.IsInf(*now / *old * 100, 0) {
		return notAvailable
	}
	return strings.TrimSuffix(fmt.Sprintf("%+.1f", (*now / *old - 1)*100), ".0") + "%"
}

// measured is a value with its delta.
func measured(old, now *float64) string {
	if now == nil {
		return notAvailable
	}
	return value(now) + " (" + delta(old, now) + ")"
}

// percent shows a score from 0 to 1.
func percent(score *float64) string {
	if score == nil {
		return notAvailable
	}
	return value(new(*score*100)) + "%"
}

// scored is a score with its change in percentage points.
func scored(old, now *float64) string {
	switch {
	case now == nil:
		return notAvailable
	case old == nil:
		return percent(now) + " (" + notAvailable + ")"
	}
	return fmt.Sprintf("%s (%+.2f pp)", percent(now), (*now-*old)*100)
}

func samples(n int) string {
	if n == 0 {
		return notAvailable
	}
	return count(n)
}
