# METADATA
# title: arbiter
# description: |
#   Ranks what the rules propose; the lowest rank wins. A rule whose answer depends on
#   who won, as the capacity gate's does, gives `replacements` instead of `proposals`.
package klaud.lifecycle.arbiter

# METADATA
# description: What the rules that are switched on propose, best first.
ranked := _by_rank({_stamp(name, proposal) |
	some name
	proposal := data.klaud.lifecycle.rules[name].proposals[_]
})

# METADATA
# description: The best proposal of any rule.
first := ranked[0]

# METADATA
# description: What the rules that are switched on put in its place, best first.
replacements := _by_rank({_stamp(name, proposal) |
	some name
	proposal := data.klaud.lifecycle.rules[name].replacements[_]
})

# METADATA
# description: The proposal to carry out. Undefined when no rule applies.
winner := array.concat(replacements, ranked)[0]

# A rule that forgets its rank or action is kept, so that the decision fails its schema by name.
_stamp(name, proposal) := object.union(proposal, {"rule": concat("/", ["lifecycle", replace(name, "_", "-")])})

_by_rank(proposals) := [entry[2] |
	some entry in sort({[object.get(proposal, "rank", 0), proposal.rule, proposal] |
		some proposal in proposals
		not data.settings.rules[proposal.rule].severity == "off"
	})
]
