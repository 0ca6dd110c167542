# METADATA
# title: timeline
# description: Tells which matches of one file still count, given those before and after them.
package klaud.classify.timeline

# METADATA
# description: |
#   The indexes of the matches that have a class and are in their stage, and that
#   no earlier match hides and no later one clears. The matches are in the order
#   of their lines.
standing(matches) := (evidence - hidden) - (cleared | misplaced) if {
	evidence := {i | some i, match in matches; match.class}
	clearers := {i | some i, match in matches; match.clears}

	hidden := {i |
		some hider, match in matches
		match.hides
		some i in _span(matches, hider, clearers)
		_names(match.hides, matches[i])
	}

	cleared := {i |
		some clearer in (clearers - hidden)
		some i in evidence
		i < clearer
		_names(matches[clearer].clears, matches[i])
	}

	misplaced := {i |
		some i, match in matches
		match.during
		not _in_stage(matches, i, clearers)
	}
}

_in_stage(matches, i, clearers) if {
	some opener, match in matches
	_names(matches[i].during, match)
	i in _span(matches, opener, clearers)
}

# A match is in force from the next one up to the first that clears it and that it does not hide.
_span(matches, start, clearers) := {i | some i, _ in matches; i > start; i < end} if {
	ends := {i |
		some i in clearers
		i > start
		_names(matches[i].clears, matches[start])
		not _names(object.get(matches[start], "hides", []), matches[i])
	}

	end := min(ends | {count(matches)})
}

_names(selectors, match) if {
	some field in ["signature", "class", "strength"]
	match[field] in selectors
}
