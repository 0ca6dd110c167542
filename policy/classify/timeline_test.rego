package klaud.classify.timeline_test

import data.klaud.classify.timeline

_error := {"signature": "error", "class": "infra", "strength": "clue"}

_stage := {"signature": "stage"}

_staged := object.union(_error, {"during": ["stage"]})

_clears(name) := {"signature": "clearer", "clears": [name]}

_hides(name) := {"signature": "hider", "hides": [name]}

test_standing[name] if {
	some name, [matches, want] in {
		"alone": [[_error], {0}],
		"cleared by id": [[_error, _clears("error")], set()],
		"cleared by class": [[_error, _clears("infra")], set()],
		"cleared by strength": [[_error, _clears("clue")], set()],
		"something else cleared": [[_error, _clears("cause")], {0}],
		"clearing looks back only": [[_clears("error"), _error], {1}],
		"hidden": [[_hides("error"), _error], set()],
		"something else hidden": [[_hides("capacity"), _error], {1}],
		"hiding looks ahead only": [[_error, _hides("error")], {0}],
		"hidden until the hider is cleared": [[_hides("error"), _error, _clears("hider"), _error], {3}],
		"outside its stage": [[_staged, _stage], set()],
		"inside its stage": [[_stage, _staged], {1}],
		"after its stage": [[_stage, _staged, _clears("stage"), _staged], {1}],
		"a hidden match ends no hiding": [[_error, _hides("clearer"), _clears("hider"), _clears("error")], {0}],
		"a hidden match clears nothing": [[_error, _hides("clearer"), _clears("error")], {0}],
	}

	timeline.standing(matches) == want
}
