# When a GPU runs out of memory, also halve the number of sequences in a batch.
lifecycle:
  repair:
    knobs:
      max-num-seqs:
        step: whole
        directions: {gpu-oom: down}
        lowest: 32
        # A vLLM recipe that does not set it gets half of this, or of the value in the log.
        defaults: {vllm: 1024}
