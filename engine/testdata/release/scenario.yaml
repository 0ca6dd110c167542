# The final sweep is green and slower; a maintainer accepts that, at no further cost.
key: qwen3.5-fp8-gb300-dynamo-sglang-agentic
image: lmsysorg/sglang:v0.5.24-cu130
runs:
  - result: pass
  - {result: regress, percent: 12}
after_pause: [waive]
expect: {outcome: validated, actions: [smoke, changelog, sweep, block, ready], repairs: 0, retries: 0, gpu_runs: 2}
