package klaud.conversation.checklist_test

import data.klaud.conversation.checklist
import data.klaud.conversation.given_test as given

_unticked := replace(given.signed, "[x] Confirmed that spec", "[ ] Confirmed that spec")

test_states[name] if {
	some name, [body, want] in {
		"all ticked": [given.signed, "ticked ticked ticked"],
		"none ticked": [given.blank, "unticked unticked unticked"],
		"another spelling": [replace(replace(given.signed, "- [x]", "* [X]"), "\n", "\r\n"), "ticked ticked ticked"],
		"wording drifts": [replace(given.signed, "is measured with", "uses"), "ticked ticked ticked"],
		"a link is added": [replace(given.signed, "evals.", "evals. https://github.com/o/r/actions/runs/1"), "ticked ticked ticked"],
		"a similar item does not stand in": [replace(given.signed, "evals", "sweep"), "ticked missing ticked"],
		"a quoted tick": [replace(given.signed, "  - [x]", "> - [x]"), "ticked ticked missing"],
		"no reason": [_unticked, "ticked ticked unticked"],
		"notes about something else": [replace(_unticked, "notes go here", "Recipe: https://example.com"), "ticked ticked unticked"],
		"no notes": [replace(_unticked, "notes go here", "N/A."), "ticked ticked unticked"],
		"a general reason": [replace(_unticked, "notes go here", "The empty box is N/A."), "ticked ticked explained"],
		"a reason on the line": [replace(_unticked, "template.", "template. N/A"), "ticked ticked explained"],
		"a stray word": [replace(_unticked, "notes go here", "I like the new template."), "ticked ticked unticked"],
		"a reason for another item": [replace(given.blank, "notes go here", "Item 2 is N/A."), "unticked explained unticked"],
		"a reason in the notes": [replace(_unticked, "notes go here", "There is no speculative decoding."), "ticked ticked explained"],
	}

	states := checklist.states with input as given.said("vendor", body)
	concat(" ", states["issuecomment-1"]) == want
}

test_the_item_that_promises_reasons[notes] if {
	form := replace(given.blank, given.boxes[2], "- [ ] If an item cannot be met, I have provided additional reasoning below.\n")
	some notes, want in {"There are no evals.": "ticked explained explained", "Thanks.": "ticked unticked unticked"}

	body := replace(replace(form, given.boxes[0], replace(given.boxes[0], "[ ]", "[x]")), "notes go here", notes)
	pull := given.pull({"comments": [given.post(1, "vendor", body)], "base_files": {"docs/PR_REVIEW_CHECKLIST.md": form}})
	concat(" ", checklist.states["issuecomment-1"]) == want with input as pull
}
