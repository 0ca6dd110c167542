package pulltext

import "testing"

func TestNumbers(t *testing.T) {
	for _, c := range [][2]string{
		{value(new(1092.1)), "1,092.1"},
		{value(new(100.0)), "100"},
		{value(new(0.0)), "0"},
		{value(new(999.999)), "1,000"},
		{value(new(1234567.891)), "1,234,567.89"},
		{value(new(2.675)), "2.67"},
		{value(nil), "N/A"},
		{measured(new(50.0), new(46.0)), "46 (-8%)"},
		{measured(new(5.0), new(10.21)), "10.21 (+104.2%)"},
		{measured(new(100.0), new(100.0)), "100 (+0%)"},
		{measured(new(100.0), new(99.99)), "99.99 (-0%)"},
		{measured(new(1.004), new(1.0)), "1 (-0.4%)"},
		{measured(new(0.0), new(3.0)), "3 (N/A)"},
		{measured(new(1e-320), new(3.0)), "3 (N/A)"},
		{measured(nil, new(3.0)), "3 (N/A)"},
		{measured(new(3.0), nil), "N/A"},
		{scored(new(0.99), new(0.99)), "99% (+0.00 pp)"},
		{scored(new(0.9), new(0.8925)), "89.25% (-0.75 pp)"},
		{scored(nil, new(0.5)), "50% (N/A)"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
