package klaud.rules.config.curve_points_test

import data.klaud.lib.given_test as given
import data.klaud.rules.config.curve_points as rule

test_findings[name] if {
	some name, case in {
		"five points": [{"a": given.created(_points(5))}, {}, set()],
		"four points": [{"a": given.created(_points(4))}, {}, {4}],
		"five with another config": [{"a": given.created(_points(4))}, {"b": _points(1)}, set()],
		"another way to serve": [{"a": given.created(_points(4))}, {"b": given.side({}, {"spec-decoding": "mtp"})}, {4}],
		"shortened": [{"a": given.edited(_points(5), _points(4))}, {"a": _points(4)}, {4}],
		"short, but longer than it was": [{"a": given.edited(_points(3), _points(4))}, {}, set()],
		"short, but longer through a new config": [{"a": given.created(_points(2))}, {"b": _points(1)}, set()],
		"renamed": [{"a": given.created(_points(4)), "b": {"changed": true, "base": _points(4)}}, {}, set()],
		"invalid on the base": [{"a": {"changed": true, "base": {}, "head": _points(4)}}, {}, set()],
		"removed": [{"a": {"changed": true, "base": _points(4)}}, {}, set()],
	}

	got := rule.findings with input as given.change({"configs": case[0], "related_configs": case[1]})
	{finding.values.count | some finding in got} == case[2]
}

_points(size) := given.side({}, {"conc-list": numbers.range(1, size)})
