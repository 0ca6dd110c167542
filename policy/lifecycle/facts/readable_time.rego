package klaud.lifecycle.facts

# METADATA
# description: A moment as a sentence shows it, such as "2026-09-13 01:47 UTC".
readable_time(moment) := time.format([time.parse_rfc3339_ns(moment), "UTC", "2006-01-02 15:04 MST"])
