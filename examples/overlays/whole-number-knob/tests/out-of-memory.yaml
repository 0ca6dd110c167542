# One repair lowers the memory knob and writes max-num-seqs, and the candidate then passes.
key: dsv4-fp4-b200-vllm-agentic
image: vllm/vllm-openai:v0.30.0
runs:
  - result: fail
    class: gpu-oom
expect: {outcome: validated, actions: [smoke, repair, smoke, changelog, sweep, ready], repairs: 1}
