images:
  parts:
    version: '\d{1,9}\.\d{1,9}\.\d{1,9}(?:\.\d{1,9})?(?:-?rc\d{1,9})?(?:\.post\d{1,9})?(?:\.dev\d{1,14})?'
    date: '20\d\d(?:0[1-9]|1[0-2])[0-3]\d(?:[0-2]\d[0-5]\d)?'
    number: '\d{1,14}'
    commit: '[0-9a-f]{7,40}'
    variant: '(?:-(?:x86_64|[a-z]+(?:\d[\d.]*x?)?))*'
  grammars:
    release: {channel: release, tag: 'v?{version}{variant}'}
    daily: {channel: daily, tag: 'v?{version}{variant}-{date}'}
    dated-nightly: {channel: nightly, tag: 'nightly{variant}-{date}-{commit}'}
    stamped-nightly: {channel: nightly, tag: 'nightly_{date}'}
    hash-nightly: {channel: nightly, tag: '(?:[a-z]+\d+-)?nightly(?:-(?:rocm|cu)\d+)?-{commit}'}
    dynamo-preview:
      channel: preview
      tag: '{version}(?:-[a-z][a-z0-9.]*)*-dev\.{number}{variant}'
      repositories: ["nvcr.io/nvidia/ai-dynamo/*"]
  manual:
    atom: ["rocm/atom"]
    tilert: ["ghcr.io/tile-ai/tilert*"]
    tokenspeed: ["**/tokenspeed-runner*"]
  mutable_tags:
    latest: '(?:.*[-_])?latest(?:[-_].*)?'
    dev: 'dev(?:[-_].*)?'
    branch: '(?:(?:cu|rocm)\d+-)?(?:nightly|main|master|stable|edge)(?:[-_](?:dev|x86_64|aarch64|amd64|arm64|runtime|(?:cu|rocm|cdna|mi|gfx)\d+x?))*'
  engines:
    vllm: {repositories: ["vllm/vllm-openai*"], source: "https://github.com/vllm-project/vllm"}
    vllm-omni: {repositories: ["vllm/vllm-omni*"], source: "https://github.com/vllm-project/vllm-omni"}
    sglang: {repositories: ["lmsysorg/sglang*", "rocm/sgl-dev"], source: "https://github.com/sgl-project/sglang"}
    tensorrt-llm: {repositories: ["nvcr.io/nvidia/tensorrt-llm/*"], source: "https://github.com/NVIDIA/TensorRT-LLM"}
    dynamo: {repositories: ["nvcr.io/nvidia/ai-dynamo/*"], source: "https://github.com/ai-dynamo/dynamo"}
  vendors:
    AMD:
      gpus: 'mi\d+.*'
      images: 'rocm|[-_:]mi\d\d+x|gfx\d{3}|-amd:'
    NVIDIA:
      gpus: '(?:a|h|l|b|gb|gh|vr)\d+.*|rtx.*'
      images: '^nvcr\.io/|[-_:]cu(?:da)?\d\d|^vllm/vllm-(?:openai|omni):|^lmsysorg/sglang:(?:v\d[^-]*$|nightly-dev-\d)|hopper|blackwell'
  gpu_words: {mi30x: [mi300x, mi308x, mi325x], mi35x: [mi350x, mi355x]}
  architectures:
    default: amd64
    gpus: {gb200: arm64, gb300: arm64, gh200: arm64, vr200: arm64}
    names: {x86_64: amd64, aarch64: arm64}
  max_candidates: 8
  max_undated: 100
  ended_after_days: 14
  toolchains: '(?:cuda|cu|rocm)\d+(?:\.\d+)*'
  overridable: [start/architecture, start/downgrade, start/missing-image, start/mutable-tag, start/vendor]

rules:
  config/downgrade: {severity: warning}
  config/public-image: {severity: error}
  start/architecture: {severity: error}
  start/downgrade: {severity: error}
  start/gpu-model: {severity: warning}
  start/missing-image: {severity: error}
  start/mutable-tag: {severity: error}
  start/older-build: {severity: warning}
  start/other-engine: {severity: warning}
  start/partial-family: {severity: warning}
  start/registry-unknown: {severity: warning}
  start/vendor: {severity: error}
