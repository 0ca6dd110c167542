package klaud.lifecycle.plan_test

import data.klaud.lifecycle.plan

test_entry_description_needs_no_snapshot if {
	plan.entry_description("a", "vllm/vllm:1", "vllm/vllm:2") == "Update the image from 1 to 2."
	plan.entry_description("a", "acme/vllm:1", "vllm/vllm:1") == "Update the image from acme/vllm:1 to vllm/vllm:1."
}
