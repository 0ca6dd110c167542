rules:
  files/deprecated: {severity: warning}
  files/launcher: {severity: warning}
  files/noqa: {severity: warning}
  recipe/acceptance: {severity: warning}
  recipe/agreement: {severity: warning}
  recipe/all-reduce: {severity: warning}
  recipe/chat-template: {severity: warning}
  recipe/client: {severity: warning}
  recipe/draft-precision: {severity: warning}
  recipe/engine-patch: {severity: warning}
  recipe/header-comment: {severity: "off"}
  recipe/lead: {severity: notice}
  recipe/path: {severity: warning}
  recipe/script: {severity: error}
  recipe/stream-interval: {severity: warning}
  recipe/unused: {severity: warning}
  script/fallback: {severity: "off"}
  script/nounset: {severity: "off"}
  script/workspace: {severity: warning}

recipe_rules:
  max_stream_interval: 60
  arguments:
    tp: [tensor-parallel-size, tensor_parallel_size, tp-size, tp_size, tp, attn-tp-size]
    dp: [data-parallel-size, data_parallel_size, dp-size, dp_size, dp]
    pp: [pipeline-parallel-size, pipeline_parallel_size, pp-size, pp_size]
    ep: [expert-parallel-size, expert_parallel_size, moe_expert_parallel_size, ep-size, ep_size, ep]
    dcp-size: [decode-context-parallel-size, decode_context_parallel_size, dcp-size, dcp_size]
    cp: [attn-cp-size, attention-context-parallel-size]
    dp-attn: [enable-dp-attention, enable_dp_attention, enable_attention_dp]
    ep-everywhere: [enable-expert-parallel, enable_expert_parallel, enable-ep-moe]
    ep-backend: [moe-a2a-backend, moe_a2a_backend]
    context: [context-length, context_length, max-model-len, max_model_len, max_seq_len]
    stream-interval: [stream-interval, stream_interval]
    speculation: [speculative-algorithm, speculative-algo, speculative-config, speculative_config, num-speculative-tokens]
    no-offloading: [disable-kvstore]
  dp_is_attention: [vllm, tokenspeed]
  offloading:
    hicache: {enable-hierarchical-cache: '(?i)^true', enable_hierarchical_cache: '(?i)^true'}
    kvstore: {kvstore-ratio: "[1-9]", kvstore-size: "[1-9]"}
    lmcache: {enable-lmcache: '(?i)^true', kv-transfer-config: '(?i)lmcache', extra-kv-connectors: '(?i)lmcache', connector: '(?i)lmcache'}
    mooncake: {kv-transfer-config: MooncakeStore}
    native: {kv_cache_config: 'host_cache_size\W+[1-9]', kv-offloading-size: "[1-9]", kv-transfer-config: \bOffloadingConnector}
    vllm-simple: {kv-transfer-config: SimpleCPUOffload}
  explicit_offloading: [hicache, lmcache, vllm-simple]

  chat_template:
    client: ^run_benchmark_serving$|(^|[/.])bench(mark)?_serving(\.py)?$
    flag: (^|[\s"'=(:+-])--(use-chat-template|apply-chat-template|dsv4)($|[\s"')}])
    fields: [benchmark.use_chat_template, benchmark.env.USE_CHAT_TEMPLATE, benchmark.env.AIPERF_APPLY_CHAT_TEMPLATE]

  all_reduce:
    variables: QUICK_REDUCE_QUANTIZATION$
    exempt_models: [dsr1, dsv4, glm5, glm5.1, glm5.2, gptoss, kimik2.5, kimik2.6, kimik3, minimaxm2.5, minimaxm3, qwen3.5]

  waiver: (?:^|/)docs/waiver/(\d+)\.md$
  lines:
    files/noqa:
      newer_only: true
      in_comments: true
      match: {file-wide: '^\s*#\s*(ruff|flake8)\s*:\s*(?i:noqa)\b'}
    recipe/acceptance:
      newer_only: true
      match:
        value: (?i)\b(SGLANG_SIMULATE_ACC_LEN|synthetic_acceptance_length|TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS)[\\"']*\s*[:=][\s\\"'\[]*[1-9][\d.]*
    recipe/draft-precision:
      newer_only: true
      match:
        enabled: \b(SGLANG_NVFP4_CKPT_FP8_NEXTN_MOE|SGLANG_GLM_NEXTN_MOE_PTPC)["']?\s*[:=][\s"'\[]*(?i:1|true|yes|on)\b
    recipe/engine-patch:
      join_lines: true
      unless: ^\s*(echo|printf|print)\b[^|;&>]*$|srtctl|lm_eval
      match:
        git: \bgit(\s+-[Cc]\s+\S+|\s+--\S+)*\s+(apply|am|cherry-pick)\b
        patch: (^|[\s;&|("'])patch(\s+\S+)*?\s+(-p\s?\d|-[A-Za-z]*p\d|--strip|-i\s|--input|<\s*[^<\s]|\S+\.(patch|diff)\b)
        edit: \b(sed\s(.*\s)?(-[a-zA-Z]*i|--in-place)|perl\s+-\w*i).*((site|dist)-packages|/sgl-workspace|SITE_PACKAGES[}"]*)/\S*
        copy: \b(cp|mv|ln|rsync|install|tee)\s.*\s?\S*((site|dist)-packages|/sgl-workspace|SITE_PACKAGES[}"]*)/\S*\s*($|[;&|<>])
        write: (>|\s-[oO])\s*\S*((site|dist)-packages|/sgl-workspace|SITE_PACKAGES[}"]*)/\S*
        source: '[=:]\s*(Path\()?["'']?[^\s"'']*((site|dist)-packages|/sgl-workspace|SITE_PACKAGES[}"]*)/\S*\.(py|cuh?|cpp)\b'
        locate: \bfind_spec\(\W+(vllm|sglang|aiter|atom|tensorrt_llm|flashinfer)\b
        hook: \bsitecustomize\.py
        wheel: \bpip3?\s+install\s.*(git\+\S*/(?i:vllm|sglang|aiter|atom|tensorrt-llm|flashinfer)\b|\b(vllm|sglang|aiter|tensorrt_llm)-\S*\.whl|\s["']?(vllm|sglang|tensorrt[_-]llm)(\[\S+\])?(==|["']?(\s|$)))
    recipe/lead:
      match:
        setup: ^\s*setup_script:\s*["']?[\w./-]+\.sh
        variable: ^\w*(SETUP_SCRIPT|HF_OVERRIDES)=["']?[\w./{-]\S*
        overrides: \b(hf[-_]overrides|json[-_]model[-_]override[-_]args)\b
    script/fallback:
      newer_only: true
      match: {fallback: '\$\{[A-Z][A-Z\d_]*:?[-=][^}]+\}'}
    script/nounset:
      newer_only: true
      match: {nounset: '(^|[\s;&|(/])(set|bash)(\s+-[a-zA-Z]+)*\s+(-[a-zA-Z]*u[a-zA-Z]*|-[a-zA-Z]*o\s+nounset)\b'}
    script/workspace:
      match: {mkdir: '\bmkdir\s([^;&|]*\s)?["'']?/workspace/[^\s"'';&|]+'}

  paths:
    files/deprecated:
      newer_only: true
      match: {folder: '(^|/)(benchmarks|configs|runners)/(.*/)?deprecated/'}
    files/launcher:
      newer_only: true
      match: {launcher: '(^|/)runners/launch_[^/]*\.sh$'}
    recipe/engine-patch:
      match: {patch: '(^|/)(benchmarks|configs|runners|patches)/.*\.(patch|diff)$'}
    recipe/path:
      newer_only: true
      match: {recipe: '/multi_node/srt-slurm-recipes/.*\.ya?ml$'}
      unless: /srt-slurm-recipes/([^/]+/[^/]+/[^/]+-[^/]+/(1k1k|8k1k|agentx|fixed-seq-len)/(agg|disagg)[^/]*\.yaml$|configs/)
