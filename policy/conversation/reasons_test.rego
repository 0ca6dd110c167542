package klaud.conversation.reasons_test

import data.klaud.conversation.reasons

_items := [{"text": trim_space(text), "nested": startswith(text, " ")} | some text in [
	"Verified that the general code quality meets the standard.",
	"Verified that this PR has passed validation. Please link to the workflow that shows this.",
	"Verified that this PR passes evals. Please link to the workflow that shows this.",
	"Verified that speculative decoding uses chat templates, as real traffic does.",
	"For agentic workloads: verified that speculative decoding takes its acceptance length from the golden curve.",
	"Verified that every single-node vLLM or SGLang recipe is in the official cookbook.",
	" I linked the upstream PR, and it is merged.",
	"Verified that this PR does not patch the inference engine or serving stack, unless a waiver has a removal plan.",
	"If this PR is append-only, verified that it adds generated points to an existing curve, whose recipe stays.",
]]

_every contains i if some i in numbers.range(0, count(_items) - 1)

_numbers(notes, empty) := [(i + 1) | some i in (reasons.given(notes, _items, empty) & empty)]

test_a_reason_explains_only_its_items[notes] if {
	some notes, want in {
		"There is no speculative decoding.": [4, 5],
		"No MTP here.": [4, 5],
		"- spec decode: N/A": [4, 5],
		"Not an AgentX submission": [5],
		"This is a disagg submission, so no recipe needs an update.": [6, 7],
		"Multi-node PR.": [6, 7],
		"The evals were skipped, since the harness is down.": [3],
		"Evals ran in #123": [3],
		"**Evals:**\n- not run yet": [3],
		"The patches have a waiver with a removal plan.": [8],
		"append-only is not used": [9],
		"Nice work. No evals. The launcher is not new.": [3],
		"本 PR 未使用投机解码。": [4, 5],
		"Item 3: the harness is down.": [3],
		"Items 2, 4-6 and 9 do not apply.": [2, 4, 5, 6, 9],
		"评测：不适用\n谢谢": [3],
		"第 3 项不适用": [3],
		"Evals are unchecked because the harness is down.": [3],
		"The unchecked items do not apply to a launcher.": numbers.range(1, 9),
	}

	_numbers(notes, _every) == want
}

test_a_stray_word_explains_nothing[notes] if {
	some notes in [
		"Thanks for the quality work.",
		"I like the new template.",
		"The removal of a flag did not matter.",
		"Evals: https://example.com\nNo concerns.",
		"No specific concerns.",
		"No workflow was changed.",
		"This is not a general change.",
		"The engine is fast. I did not run it.",
		"Recipe: https://example.com/no/evals/speculative-decoding",
		"It fixes an exception in the launcher.",
		"A new dashboard is not needed.",
		"Item 3",
		"Item 30 is N/A.",
		"It fixes an unchecked error.",
	]

	_numbers(notes, _every) == []
	every i, _ in _items {
		_numbers(notes, {i}) == []
	}
}

test_a_reason_that_names_nothing_is_for_the_only_empty_box if {
	_numbers("Not applicable to a launcher.", {2}) == [3]
	_numbers("Not applicable to a launcher.", {2, 3}) == []
	_numbers("N/A: speculative decoding.", {2}) == []
}
