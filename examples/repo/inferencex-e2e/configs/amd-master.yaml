dsr1-fp8-mi355x-sglang:
  image: lmsysorg/sglang-rocm:v0.5.22-rocm720-mi35x
  model: deepseek-ai/DeepSeek-R1-0528
  model-prefix: dsr1
  precision: fp8
  framework: sglang
  runner: cluster:mi355x-lab
  multinode: false
  srt-recipe-dir: dsr1/sglang/mi355x-fp8
  scenarios:
    fixed-seq-len:
    - isl: 8192
      osl: 1024
      search-space:
      - { tp: 8, conc-start: 8, conc-end: 48, srt-recipe: 8k1k.yaml }
