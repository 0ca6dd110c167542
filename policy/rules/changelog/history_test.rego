package klaud.rules.changelog.history_test

import data.klaud.lib.given_test as given
import data.klaud.rules.changelog.history as rule

test_findings[name] if {
	some name, case in {
		"untouched": [{}, []],
		"removed": [_history([_removed], [], "T"), ["changelog.removed.one!"]],
		"several removed": [_history([_removed, _removed], [], "T"), ["changelog.removed.many!"]],
		"moved": [_history([given.old("moved", "old")], [], "T"), ["changelog.moved.one!"]],
		"a revert": [_history([_removed], [], "REVERT: the bump"), []],
		"a word that starts alike": [_history([_removed], [], "Reverting"), ["changelog.removed.one!"]],
		"a revert that edits": [_history([given.old("edited", "old")], [], "Revert x"), ["changelog.edited.one!"]],
		"a revert that adds": [_history([_removed], [given.entry({})], "Revert x"), ["changelog.removed.one!"]],
		"a link correction": [_history([given.old("link", given.link)], [], "T"), []],
		"a link to nowhere": [_history([given.old("link", "XXX")], [], "T"), ["changelog.link.one!"]],
		"a link beside an entry": [_history([given.old("link", given.link)], [given.entry({})], "T"), ["changelog.link.one!"]],
	}

	got := rule.findings with input as given.change(case[0])
	given.summary(got) == case[1]
}

_removed := given.old("removed", "")

_history(history, added, title) := {"pull": {"title": title}, "changelog": {"history": history, "added": added}}
