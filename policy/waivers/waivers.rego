# METADATA
# title: waivers
# description: Decides who may waive, and which findings a waiver excuses.
# schemas:
#   - input: schema.waivers
package klaud.waivers

# METADATA
# description: The waiver for each excused finding, by the finding's index.
# entrypoint: true
excuses[sprintf("%d", [i])] := excuse(finding) if some i, finding in input.findings

# METADATA
# description: |
#   Who excused a finding and why; undefined if nobody did. The newest comment
#   wins. Standing waivers must cover every config that the finding is about.
excuse(finding) := {"by": comment.by, "reason": comment.reason} if {
	waivable(finding.rule)
	[_, comment] := max([[c.created_at, c] | some c in valid; names(c.rule, finding.rule)])
} else := object.filter(waiver, {"by", "reason", "until"}) if {
	waivable(finding.rule)
	every config in finding.configs {
		some candidate in in_force
		covers(candidate, finding.rule, config)
	}

	[_, waiver] := min([[w.until, w] | some w in in_force; concerns(w, finding)])
}

# METADATA
# description: The comments that waive something at this head.
valid contains comment if {
	some comment in input.waivers.comments
	not objection(comment)
}

# METADATA
# description: The standing waivers that have not run out, by name.
in_force[name] := waiver if {
	some name, waiver in data.settings.waivers.granted
	substring(input.waivers.now, 0, 10) <= waiver.until
}

# METADATA
# description: The first reason why a comment does not count; undefined if it does.
objection(comment) := "author" if {
	lower(comment.by) == lower(input.waivers.author)
} else := "bot" if {
	_is_bot(comment.by)
} else := "permission" if {
	not comment.permission in data.settings.waivers.permissions
} else := "edited" if {
	comment.edited
} else := "incomplete" if {
	"" in {comment.rule, comment.reason}
} else := "never" if {
	not waivable(comment.rule)
} else := "unplaced" if {
	comment.head == ""
} else := "other-head" if {
	not comment.head in input.waivers.heads
}

# METADATA
# description: Whether a rule id, or a category/*, stands for this rule.
names(pattern, rule) if pattern in {rule, sprintf("%s/*", [category(rule)])}

# METADATA
# description: The part of a rule id before its slash.
category(rule) := split(rule, "/")[0]

# METADATA
# description: Whether the settings let anyone waive this rule.
waivable(rule) if {
	every pattern in data.settings.waivers.never {
		not names(pattern, rule)
	}
}

# METADATA
# description: Whether a standing waiver is for this finding's rule and one of its configs.
concerns(waiver, finding) if {
	some config in finding.configs
	covers(waiver, finding.rule, config)
}

# METADATA
# description: Whether a standing waiver is for this rule and config.
covers(waiver, rule, config) if {
	names(waiver.rule, rule)
	selects(waiver, config)
}

# METADATA
# description: Whether a standing waiver is for this config. Only * is special in its key.
selects(waiver, config) if {
	literals := [glob.quote_meta(part) | some part in split(waiver.config, "*")]
	glob.match(concat("*", literals), null, config)
}

_is_bot(login) if lower(login) == lower(data.settings.lifecycle.bot)

_is_bot(login) if endswith(login, "[bot]")
