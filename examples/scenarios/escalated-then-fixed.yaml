# No rule fixes an incompatible image. A person's push counts as a repair, and the lifecycle goes on.
key: qwen3.5-fp8-gb300-dynamo-sglang-agentic
image: lmsysorg/sglang:v0.5.24-cu130
runs:
  - {result: fail, class: incompatible}
after_pause: [human-push]
expect: {outcome: validated, actions: [smoke, escalate, repair, smoke, changelog, sweep, ready], repairs: 1, retries: 0, gpu_runs: 3}
