package klaud.lifecycle.facts_test

import data.klaud.lifecycle.facts

test_a_readable_time_is_in_utc if facts.readable_time("2026-09-13T09:47:30+08:00") == "2026-09-13 01:47 UTC"
