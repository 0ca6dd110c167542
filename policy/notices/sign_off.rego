# METADATA
# title: Give a verdict on each sign-off
# description: |
#   Keeps one comment for each of the newest five sign-offs of a ready pull request. It covers what can be
#   checked mechanically, names what is left to a person, and blocks nothing.
# custom:
#   zh:
#     title: 对每份签核给出结论
#     description: 为就绪 PR 最新的五份签核各保留一条评论。评论涵盖可机械核对的项目，列出留给人工的项目，且不阻止合并。
package klaud.notices.sign_off

import data.klaud.conversation.checklist
import data.klaud.conversation.due
import data.klaud.conversation.posts
import data.klaud.conversation.runs
import data.klaud.conversation.signers
import data.klaud.lib.change

_shown := 5

effects contains {"comment": concat(".", ["sign-off", post.key]), "template": "sign-off", "values": values} if {
	input.conversation.state == "open"
	not input.pull.draft

	some post in array.slice(array.reverse(posts.sign_offs), 0, _shown)
	_is_known(post.author)

	checks := [_owners(post), _sweep, _reuse, _items(post)]
	values := {"signer": post.author, "url": post.url, "head": input.conversation.head, "checks": checks, "verdict": _verdict(checks)}
}

# A verdict must not outlive a sign-off that was deleted, dismissed or edited away.
effects contains {"comment": concat(".", ["sign-off", key]), "template": "sign-off-withdrawn", "values": {}} if {
	input.conversation.state == "open"
	count(due.unread_posts) == 0

	keys := [match[1] |
		some post in posts.ours
		some match in regex.find_all_string_submatch_n(`^<!-- klaud-policy:notice:sign-off\.([\w-]+)\s`, post.body, 1)
	]
	some key in array.slice(array.reverse(keys), 0, _shown)
	not key in {post.key | some post in posts.offered}
}

# A stranger cannot make us comment by pasting the form.
_is_known(login) if input.conversation.permissions[login]

_is_known(login) if concat("", ["@", lower(login)]) in input.conversation.all_owners

_verdict(checks) := "REJECTED" if {
	"FAIL" in {check.state | some check in checks}
} else := "WARN" if {
	"WARN" in {check.state | some check in checks}
} else := "PASS"

_row(check, state, reason, values) := {"check": check, "state": state, "reason": reason, "values": values, "details": []}

_with(row, details) := object.union(row, {"details": details})

_owners(_) := _row("owners", "N/A", "none", {}) if count(signers.paths) == 0

_owners(post) := _with(_owners_row({detail.reason | some detail in details}), array.slice(details, 0, 20)) if {
	count(signers.paths) > 0
	details := sort([_signature(post, line) | some line, _ in signers.paths])
}

_signature(post, line) := {"reason": "owns", "values": signers.described(line)} if {
	signers.may_sign(post.author, line) == "yes"
} else := {"reason": "signed-by-other", "values": object.union(signers.described(line), {"others": sort(others)})} if {
	others := {other.author | some other in checklist.complete; signers.may_sign(other.author, line) == "yes"}
	count(others) > 0
} else := {"reason": "membership-unknown", "values": signers.described(line)} if {
	signers.may_sign(post.author, line) == "unknown"
} else := {"reason": "not-owner", "values": signers.described(line)}

_owners_row(reasons) := _row("owners", "FAIL", "lacking", {}) if {
	"not-owner" in reasons
} else := _row("owners", "WARN", "unknown", {}) if {
	"membership-unknown" in reasons
} else := _row("owners", "PASS", "covered", {})

_sweep := _row("sweep", "N/A", "none", {}) if {
	not _has_entry
} else := _row("sweep", "PASS", "green", {"run": run}) if {
	run := max({sweep.id | some sweep in _green; sweep.current})
} else := _row("sweep", "WARN", "behind", {"run": run}) if {
	run := max({sweep.id | some sweep in _green})
} else := _row("sweep", "WARN", "unread", {"run": max(runs.unreadable)}) if {
	count(runs.unreadable) > 0
} else := _row("sweep", "FAIL", "lacking", {})

_has_entry if count(change.selected_scenarios(input.changelog.added)) > 0

# A sweep of a commit that a force push removed does not count.
_green contains sweep if {
	some sweep in runs.started
	sweep.head in {commit.sha | some commit in input.commits}

	passed := runs.passed(sweep)
	count(passed) > 0
	count(_asked_for - passed) == 0
}

_asked_for contains kind if {
	some kind, opt_out in {"benchmark": "evals-only", "eval": "no-evals"}
	some entry in input.changelog.added
	not entry.value[opt_out] == true
}

_reuse := _row("reuse", "N/A", "none", {}) if {
	not _has_entry
} else := _row("reuse", "PASS", "yes", {}) if {
	posts.reuse == "yes"
} else := _row("reuse", "WARN", posts.reuse, {})

_items(_) := _row("checklist", "WARN", "none", {}) if checklist.items == []

_items(post) := _with(_items_row(post), details) if {
	checklist.items != []
	details := [{"reason": state, "values": {"number": i + 1, "item": _start(checklist.items[i].text)}} |
		some i, state in checklist.states[post.key]
		state != "ticked"
	]
}

_start(text) := regex.replace(replace(text, "`", ""), `^(.{100}\S*)\s.*$`, "$1 …")

_items_row(post) := _row("checklist", "FAIL", "lacking", {}) if {
	not post in checklist.complete
} else := _row("checklist", "PASS", "complete", {"count": count(checklist.items)})
