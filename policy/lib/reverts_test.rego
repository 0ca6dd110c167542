package klaud.lib.reverts_test

import data.klaud.lib.change
import data.klaud.lib.given_test as given

test_a_clean_revert[name] if {
	some name, case in {
		"the title names it": [_removing([3], {"title": `Revert "Bump (#3)"`}), true],
		"as PR 3": [_removing([3, 3], {"title": "revert: drop PR 3"}), true],
		"the body names it": [_removing([3], {"title": "Revert the bump", "body": "Reverts owner/name#3"}), true],
		"a commit names it": [object.union(_removing([3], {"title": "Revert it"}), _committed), true],
		"a reverted commit added it": [object.union(_removing([3], {"title": "Revert it"}), {"reverted_links": [_link(3)]}), true],
		"no pull request": [object.remove(object.union(_removing([3], {}), _committed), ["pull"]), true],
		"the word alone": [_removing([3], {"title": "Revert a typo"}), false],
		"a longer number": [_removing([3], {"title": "Revert #33"}), false],
		"a mere mention": [_removing([3], {"title": "Revert a typo", "body": "Reverts it.\nSee #3."}), false],
		"a later number": [_removing([1], {"title": "Revert #3, which conflicts with #1"}), false],
		"one in the old title": [_removing([1], {"title": `Revert "Follow up on #1 (#3)"`}), false],
		"the body names another": [_removing([1], {"title": `Revert "Follow up on #1"`, "body": "Reverts o/n#3"}), false],
		"only the old title": [_removing([3], {"title": `Revert "Merge pull request #3 from o/b"`}), true],
		"the merged revert": [_removing([3], {"title": `Revert "Bump (#3)" (#4)`}), true],
		"another's entry too": [_removing([3, 4], {"title": "Revert #3"}), false],
		"two pull requests": [_removing([3, 4], {"title": "Revert #3 and #4"}), false],
		"not in the title": [object.union(_removing([3], {"title": "Tidy up"}), _committed), false],
	}

	got := [true | change.is_clean_revert] with input as case[0]
	got == [true] == case[1]
}

_committed := {"commits": [{"sha": "a", "message": "Revert \"Bump (#3)\"\n"}]}

_link(number) := sprintf("https://github.com/owner/name/pull/%d", [number])

_removing(pulls, pull) := given.change({"pull": pull, "changelog": {"history": history}}) if {
	history := [object.union(given.old("removed", ""), {"link": _link(number)}) | some number in pulls]
}
