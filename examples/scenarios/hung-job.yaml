# One job of the sweep runs on long after the others. It is cancelled, and costs a retry.
key: dsv4-fp4-b200-vllm-agentic
image: vllm/vllm-openai:v0.30.0
attempt_minutes: 120
runs:
  - result: pass
  - result: hang
expect: {outcome: validated, actions: [smoke, changelog, sweep, cancel, retry, ready], repairs: 0, retries: 1, gpu_runs: 3}
