# The sweep is preempted, then waits two days for a runner, then finds the cluster full for a whole day.
key: qwen3.5-fp8-gb300-dynamo-sglang-agentic
image: lmsysorg/sglang:v0.5.24-cu130
runs:
  - result: pass
  - result: preempt
  - result: starve
    meanwhile: [no-capacity]
expect: {outcome: capacity-deferred, actions: [smoke, changelog, sweep, rerun, cancel, defer], repairs: 0, retries: 0, gpu_runs: 3}
