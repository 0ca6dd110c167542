# A week of examples/repo, unattended.
kind: fleet
version: 1
days: 7
plan_every_hours: 12
close_after_hours: 24
releases:
  # Both engines have a new version from the start.
  - {day: -2}
  # The next vLLM does not work, and the one after it does.
  - {day: 1, image: "vllm/vllm-openai:v0.31.0", fails: incompatible}
  - {day: 4, image: "vllm/vllm-openai:v0.31.1"}
busy:
  - {cluster: gb300, from_day: 0, to_day: 1}
bad_nodes:
  - {cluster: gb300, from_day: 1, to_day: 2}
