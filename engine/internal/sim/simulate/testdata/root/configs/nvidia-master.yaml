literal-fp8-h200-vllm:
  image: vllm/vllm-openai:v0.29.0
  model: example/literal
  model-prefix: literal
  runner: h200
  precision: fp8
  framework: vllm
  multinode: false
  scenarios:
    fixed-seq-len:
    - isl: 8192
      osl: 1024
      search-space:
      - { tp: 8, conc-list: [4, 16, 64] }

computed-fp8-h200-vllm:
  image: vllm/vllm-openai:v0.29.0
  model: example/computed
  model-prefix: computed
  runner: h200
  precision: fp8
  framework: vllm
  multinode: false
  scenarios:
    fixed-seq-len:
    - isl: 8192
      osl: 1024
      search-space:
      - { tp: 8, conc-list: [4, 16, 64] }

shared-fp8-h200-vllm:
  image: vllm/vllm-openai:v0.29.0
  model: example/shared
  model-prefix: shared
  runner: h200
  precision: fp8
  framework: vllm
  multinode: false
  scenarios:
    fixed-seq-len:
    - isl: 8192
      osl: 1024
      search-space:
      - { tp: 8, conc-list: [4, 16, 64] }

shared-fp8-h200-vllm-tp4:
  image: vllm/vllm-openai:v0.29.0
  model: example/shared
  model-prefix: shared
  runner: h200
  precision: fp8
  framework: vllm
  multinode: false
  scenarios:
    fixed-seq-len:
    - isl: 8192
      osl: 1024
      search-space:
      - { tp: 4, conc-list: [4, 16, 64] }

absent-fp8-h200-vllm:
  image: vllm/vllm-openai:v0.29.0
  model: example/absent
  model-prefix: absent
  runner: h200
  precision: fp8
  framework: vllm
  multinode: false
  scenarios:
    fixed-seq-len:
    - isl: 8192
      osl: 1024
      search-space:
      - { tp: 8, conc-list: [4, 16, 64] }

