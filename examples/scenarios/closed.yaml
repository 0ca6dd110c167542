# A maintainer closes the pull request while its smoke run holds GPUs.
key: dsv4-fp4-b200-vllm-agentic
image: vllm/vllm-openai:v0.30.0
runs:
  - result: pass
    meanwhile: [close]
expect: {outcome: aborted, actions: [smoke, abort], repairs: 0, retries: 0, gpu_runs: 1}
