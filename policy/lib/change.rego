# METADATA
# description: Facts about the change that several check rules use.
# scope: subpackages
# schemas:
#   - input: schema.check
package klaud.lib.change

import data.klaud.lib.reverts

# METADATA
# description: The findings for the problems that Go has worded for a rule.
problems(rule) := {finding |
	some problem in input.problems
	problem.rule == rule
	not _old_advice(problem)

	fields := object.filter(problem, ["file", "line", "column", "message", "help", "configs"])
	reasons := [reason | some reason in ["advisory", "inherited"]; problem[reason]]
	finding := object.union(fields, {"at_most": _problem_cap(problem), "lowered_by": reasons})
}

_old_advice(problem) if {
	problem.advisory
	problem.inherited
}

# What is already on the base branch is not this change's fault.
_problem_cap(problem) := "warning" if {
	true in {problem.advisory, problem.inherited}
} else := "error"

# METADATA
# description: The highest severity of a rule that only warns on a draft.
# scope: document
default draft_cap := "error"

draft_cap := "warning" if input.pull.draft

# METADATA
# description: The pull request's title says that it is a revert.
is_revert if regex.match(`(?i)^\s*revert\b`, input.pull.title)

# METADATA
# description: The newer written rules hold in the project's layout.
newer_layout if data.settings.layouts[input.layout].traits.newer_conventions

# METADATA
# description: The paths that the change touches.
paths contains file.path if some file in input.files

# METADATA
# description: The change only corrects links of old changelog entries.
is_link_correction if {
	input.changelog.added == []
	count(input.changelog.history) > 0
	every entry in input.changelog.history {
		entry.change == "link"
		regex.match(`^[1-9]\d*$`, trim_prefix(entry.new_link, data.settings.repository.pull_url))
		startswith(entry.new_link, data.settings.repository.pull_url)
	}
}

# METADATA
# description: The change is a revert that only removes the entries of the one pull request that it reverts.
is_clean_revert if {
	reverts.claimed
	input.changelog.added == []
	{entry.change | some entry in input.changelog.history} == {"removed"}

	count({entry.link | some entry in input.changelog.history}) == 1
	reverts.covers(input.changelog.history[0].link)
}

# METADATA
# description: An image's name with enroot's "#" read as "/", and without the default registry.
image_name(image) := trim_prefix(replace(image, "#", "/"), "docker.io/")

# METADATA
# description: By config, the scenarios that some changelog entries run.
selected_scenarios(entries) := {key: scenarios |
	some key in {name | some entry in entries; some pattern in entry.keys; some name in pattern.head}
	scenarios := {scenario |
		some entry in entries
		some pattern in entry.keys
		key in pattern.head
		some scenario in object.get(entry.value, "scenario-type", data.settings.changelog.default_scenarios)
	}
}
