# The candidate is closed before it has used a GPU.
key: dsv4-fp4-b200-vllm-agentic
image: vllm/vllm-openai:v0.30.1
expect: {outcome: readiness-blocked, actions: [stop], gpu_runs: 0}
