package klaud.crossfield.config

import data.klaud.crossfield.document

breaches contains {"text": "breach.no-concurrency", "path": row.path} if {
	some row in document.rows
	not row.fields["conc-list"][0]
	not row.fields["conc-start"]
	not row.fields["conc-end"]
}

# Only the newest validator rejects half a range beside a list.
breaches contains {"text": "breach.half-range", "path": document.at(row, given), "values": {"missing": other}, "advisory": listed} if {
	some given, other in {"conc-start": "conc-end", "conc-end": "conc-start"}
	some row in document.rows
	row.fields[given]
	not row.fields[other]
	listed := object.get(row.fields, "conc-list", []) != []
}

breaches contains {"text": "breach.range-and-list", "path": document.at(row, "conc-list")} if {
	some row in _ranged
	row.fields["conc-list"] != []
}

# Upstream validates an empty list beside a fixed-length range, and then runs no point.
breaches contains {"text": "breach.range-and-list", "path": document.at(row, "conc-list")} if {
	some row in _ranged
	row.fields["conc-list"] == []
	row.scenario == "fixed-seq-len"
}

breaches contains {"text": "breach.range-order", "path": document.at(row, "conc-start"), "values": {"start": start, "end": end}} if {
	some row in _ranged
	start := row.fields["conc-start"]
	end := row.fields["conc-end"]
	true in {start < 1, start > end}
}

breaches contains {"text": "breach.repeated-concurrency", "path": document.at(row, "conc-list")} if {
	document.traits.newer_validator
	some row in document.all_rows
	count({conc | some conc in row.fields["conc-list"]}) < count(row.fields["conc-list"])
}

_ranged := [row | some row in document.rows; row.fields["conc-start"]; row.fields["conc-end"]]
