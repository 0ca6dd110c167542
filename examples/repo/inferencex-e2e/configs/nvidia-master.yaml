dsv4-fp4-b200-vllm-agentic:
  image: vllm/vllm-openai:v0.29.0
  model: deepseek-ai/DeepSeek-V4-Pro
  model-prefix: dsv4
  precision: fp4
  framework: vllm
  runner: cluster:b200-lab
  multinode: false
  srt-recipe-dir: dsv4/vllm/b200-fp4
  scenarios:
    agentic-coding:
    - search-space:
      - { tp: 8, kv-offloading: none, conc-list: [2, 8, 16, 32], srt-recipe: agentic.yaml }

qwen3.5-fp8-gb300-dynamo-sglang-agentic:
  image: "lmsysorg/sglang:v0.5.22-cu130"
  model: Qwen/Qwen3.5-397B-A17B-FP8
  model-prefix: qwen3.5
  precision: fp8
  framework: dynamo-sglang
  runner: cluster:gb300-lab
  multinode: true
  disagg: true
  kv-p2p-transfer: nixl
  srt-recipe-dir: qwen3.5/sglang/gb300-fp8/agentx
  scenarios:
    agentic-coding:
    - search-space:
      - conc-list: [16, 32, 64]
        srt-recipe: disagg-variants.yaml:override_1p2d
        prefill: { num-worker: 1, tp: 4, ep: 1, dp-attn: false }
        decode: { num-worker: 2, tp: 4, ep: 1, dp-attn: false }
