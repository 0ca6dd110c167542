# The new image needs more room, one step of the memory knob gives it, and main moves during the sweep.
key: dsv4-fp4-b200-vllm-agentic
image: vllm/vllm-openai:v0.30.0
runs:
  - result: fail
    log: logs/out-of-memory.log
  - result: pass
  - result: pass
    meanwhile: [main-appends-entry]
expect: {outcome: validated, actions: [smoke, repair, smoke, changelog, sweep, sync, ready], repairs: 1, retries: 0, gpu_runs: 3}
