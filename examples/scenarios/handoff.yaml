# A maintainer pushes to the branch, and it is theirs from then on.
key: dsv4-fp4-b200-vllm-agentic
image: vllm/vllm-openai:v0.30.0
runs:
  - result: fail
    log: logs/out-of-memory.log
    meanwhile: [human-push]
expect: {outcome: handoff, actions: [smoke], repairs: 0, retries: 0, gpu_runs: 1}
