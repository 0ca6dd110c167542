schema: 2
name: dsv4-b200-agentic
engine: vllm
roles:
  agg:
    gpus: 8
    args:
      tensor-parallel-size: 8
      gpu-memory-utilization: 0.94
