# METADATA
# title: Link the newest sweep's results
# description: |
#   Keeps one comment with the dashboard's pages for the newest sweep that has ended, whatever its result.
#   It shares that comment with InferenceX's own workflow, and never replaces a run by an older one.
# custom:
#   zh:
#     title: 链接最新 sweep 的结果
#     description: 用一条评论给出最新已结束的 sweep 在仪表盘上的页面。该评论与 InferenceX 自己的工作流共用，较旧的运行不会覆盖较新的运行。
package klaud.notices.run_links

import data.klaud.conversation.runs

effects contains {"comment": "run-links", "template": "run-links", "values": {"run": run, "pages": pages}} if {
	input.conversation.state == "open"

	[run, jobs] := max({[sweep.id, sweep.jobs] | some sweep in runs.started})
	run > runs.linked

	pages := [object.filter(page, ["kind", "page"]) | some page in data.settings.notify.links.pages; _applies(page, jobs)]
}

_applies(page, _) if not page.jobs

_applies(page, jobs) if {
	some name, conclusion in jobs
	conclusion != "skipped"
	regex.match(page.jobs, name)
}
