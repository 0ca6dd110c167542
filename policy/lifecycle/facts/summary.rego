package klaud.lifecycle.facts

import data.klaud.waivers as waiver_rules

# METADATA
# description: |
#   What a pause says about some errors: `values` for its text, and a `suffix` for the text's id when
#   waivers cannot clear them all. Undefined without errors.
summary(errors) := {"suffix": suffix, "values": values} if {
	first := errors[0]
	rules := {error.rule | some error in errors}
	suffix := {true: "", false: ".unwaivable"}[rules == {rule | some rule in rules; _can_waive(rule)}]

	# In a code span, the command is not read as the bot's own waiver.
	commands := [sprintf("`%s %s REASON`", [data.settings.waivers.command, rule]) | some rule in rules]
	values := {
		"count": count(errors),
		"first": _clause(first.message),
		"first_zh": _clause(object.get(first, "message_zh", first.message)),
		"waivers": concat(", ", commands),
	}
}

_can_waive(rule) if {
	waiver_rules.waivable(rule)
	not startswith(rule, "lifecycle/")
}

# A stray backtick would undo the code spans that follow.
_clause(message) := trim_right(regex.replace(replace(message, "`", "'"), `(?s)^(.{250}).+`, "$1…"), ".。")
