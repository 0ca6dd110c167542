# The same infrastructure fault outlasts both retries.
key: dsv4-fp4-b200-vllm-agentic
image: vllm/vllm-openai:v0.30.0
runs:
  - {result: fail, log: logs/registry-outage.log}
  - {result: fail, log: logs/registry-outage.log}
  - {result: fail, log: logs/registry-outage.log}
expect: {outcome: uncertain, actions: [smoke, retry, retry, stop], repairs: 0, retries: 2, gpu_runs: 3}
