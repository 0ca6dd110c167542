# METADATA
# description: The cross-field rules of a changelog entry.
package klaud.crossfield.entry

breaches contains {"text": "breach.exclusive", "path": [other], "values": {"mode": mode}} if {
	some mode, excluded in _excludes
	input.value[mode] == true
	some other in excluded
	input.value[other]
}

_excludes := {
	"append-only": _evals,
	"no-evals": _evals,
	"retired": _evals | {"scenario-type", "append-only", "no-evals", "retired-keys"},
}

_evals := {"evals-only", "all-evals", "eval-min-prefill-ep"}
