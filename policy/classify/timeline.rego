# METADATA
# title: timeline
# description: Tells which matches of one file still count, given those before and after them.
package klaud.classify.timeline

# METADATA
# description: |
#   The indexes of the matches that have a class, and that no earlier match
#   hides and no later one clears. The matches are in the order of their lines.
standing(matches) := (evidence - hidden) - cleared if {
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
}

# A match hides from the next one up to the first that clears it and that it does not hide.
_span(matches, hider, clearers) := {i | some i, _ in matches; i > hider; i < end} if {
	ends := {i |
		some i in clearers
		i > hider
		_names(matches[i].clears, matches[hider])
		not _names(matches[hider].hides, matches[i])
	}

	end := min(ends | {count(matches)})
}

_names(selectors, match) if {
	some field in ["signature", "class", "strength"]
	match[field] in selectors
}
