# METADATA
# description: A conversation for tests. One vendor owns the master config, and a team the rest.
package klaud.conversation.given_test

opening := "As a PR reviewer and CODEOWNER, I have reviewed this and have:\n"

boxes := [
	"- [ ] Confirmed that this change passes its [sweep](https://example.com/sweeps).\n",
	"- [ ] Confirmed that this change passes its evals.\n",
	"  - [ ] Confirmed that speculative decoding is measured with the chat template.\n",
]

details := "\n### Additional detail section:\n- notes go here\n\nSigned: `NAME`\n"

blank := concat("", array.flatten([opening, boxes, details]))

signed := replace(blank, "[ ]", "[x]")

post(n, author, body) := {"key": sprintf("issuecomment-%d", [n]), "url": "", "author": author, "body": body, "created_at": ""}

green := {"setup": "success", "agentic / c4": "success", "agentic eval / c4 | eval-only": "success"}

sweep(id, jobs) := {"id": id, "head": "abc", "current": true, "live": false, "conclusion": "success", "jobs": jobs}

master_line := {"pattern": "master.yaml", "owners": ["@Vendor"]}

pull(conversation) := {
	"layout": "current",
	"pull": {"draft": false},
	"commits": [{"sha": "abc"}],
	"files": [{"path": "configs/amd-master.yaml"}],
	"changelog": {"file": "log.yaml", "added": [{"index": 0, "value": {}, "keys": [{"head": ["a-config"]}]}]},
	"conversation": object.union(
		{
			"url": "https://github.com/o/r/pull/1", "state": "open", "head": "abc", "base": "main", "accounts": ["github-actions[bot]"],
			"comments": [], "reviews": [], "inline_comments": [], "sweeps": [], "unread": [], "teams": {},
			"permissions": {"vendor": "write", "rival": "write", "member": "write", "stranger": "read"},
			"owners": {"master.yaml": master_line, "log.yaml": {"pattern": "*", "owners": ["@org/core"]}},
			"all_owners": ["@org/core", "@rival", "@vendor"],
			"base_files": {"docs/PR_REVIEW_CHECKLIST.md": concat("\n", ["- [ ] No item.", "```", blank, "```"])},
		},
		conversation,
	),
}

said(author, body) := pull({"comments": [post(1, author, body)]})
