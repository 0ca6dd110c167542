split-fp8-mi355x-dynamo-sglang:
  image: lmsysorg/sglang:v0.5.22
  model: example/split
  model-prefix: split
  runner: cluster:mi355x-lab
  precision: fp8
  framework: dynamo-sglang
  multinode: true
  disagg: true
  kv-p2p-transfer: nixl
  scenarios:
    fixed-seq-len:
    - isl: 8192
      osl: 1024
      search-space:
      - conc-list: [8, 32, 128]
        prefill: { num-worker: 1, tp: 4, ep: 1, dp-attn: false, additional-settings: [CONFIG_FILE=recipes/sglang/split.yaml] }
        decode: { num-worker: 2, tp: 8, ep: 1, dp-attn: false }
