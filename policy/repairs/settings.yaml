lifecycle:
  changelog_description_limit: 120

  repair:
    knobs:
      gpu-memory-utilization:
        step: fraction
        defaults: {vllm: 0.92, atom: 0.9}
        overridden_by: [kv-cache-memory, kv-cache-memory-bytes, num-gpu-blocks-override]
      # SGLang computes its default from the GPU, and takes 0.88 only if it cannot. Its log has the real value.
      mem-fraction-static:
        step: fraction
        defaults: {sglang: 0.88}
      free_gpu_memory_fraction:
        step: fraction
        defaults: {trtllm: 0.9}
        under: kv_cache_config
    server_commands:
      atom: [python3 -m atom.entrypoints.openai_server, python -m atom.entrypoints.openai_server]
      sglang: [python3 -m sglang.launch_server, python -m sglang.launch_server, sglang serve]
      vllm: [vllm serve]
