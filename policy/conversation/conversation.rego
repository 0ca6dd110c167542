# METADATA
# description: |
#   Says what to look up for input.conversation. Each lookup is an API call, so only what a built-in
#   rule or notice will use is asked for. The engine asks again after every answer.
# schemas:
#   - input: schema.check
package klaud.conversation

import data.klaud.conversation.posts
import data.klaud.conversation.runs
import data.klaud.conversation.signers

# METADATA
# description: The accounts, teams, files of the base branch and sweeps to read.
# entrypoint: true
wanted := {
	"permissions": {post.author | some post in (posts.offered | posts.reuse_requests)},
	"teams": signers.teams_in_question,
	"base_files": data.settings.review.checklists,
	"jobs": array.slice([sweep.id | some sweep in runs.unopened; _matters(sweep)], 0, 1),
}

_matters(sweep) if {
	data.settings.rules["notices/run-links"].severity != "off"
	sweep.id > runs.linked
	count(runs.started) == 0
}

_matters(_) if {
	data.settings.rules["notices/sign-off"].severity != "off"
	count(posts.sign_offs) > 0
	count(runs.fully_green) == 0
}
