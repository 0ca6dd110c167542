# Thirty days of a repository the size of InferenceX. Run it with --repo on a clone of that.
kind: fleet
version: 1
days: 30
releases:
  - {day: -3, every_days: 21}
  - {day: 9, repository: vllm/vllm-openai, fails: incompatible}
busy:
  - {cluster: gb200, from_day: 0, to_day: 5}
  - {cluster: mi355x, from_day: 19, to_day: 23}
bad_nodes:
  - {cluster: b300, from_day: 18, to_day: 21}
