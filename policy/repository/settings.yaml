repository:
  pull_url: https://github.com/SemiAnalysisAI/InferenceX/pull/
  project_dir: inferencex-e2e
  masters: [configs/nvidia-master.yaml, configs/amd-master.yaml]
  master_patterns: ["configs/*-master.yaml"]
  runners: configs/runners.yaml
  changelog: perf-changelog.yaml
  eval_floors: [infx/evals/thresholds.yaml, utils/evals/thresholds.yaml]
  translation_suffix: _zh

recipes:
  single_node_dir: benchmarks/single_node/srt-slurm-recipes
  multi_node_dir: benchmarks/multi_node/srt-slurm-recipes
  bare_name_dir: benchmarks/multi_node/llm-d-recipes
  settings: [CONFIG_FILE, EVAL_CONFIG_FILE]
  single_node_scripts:
    fixed-seq-len:
      - benchmarks/single_node/fixed_seq_len/{prefix}_{precision}_{gpu}_{framework}{mtp}.sh
      - benchmarks/single_node/fixed_seq_len/{prefix}_{precision}_{gpu}{mtp}.sh
    agentic-coding:
      - benchmarks/single_node/agentic/{prefix}_{precision}_{gpu}_{framework}{mtp}.sh
      - benchmarks/single_node/agentic/{prefix}_{precision}_{gpu}{mtp}.sh
  multi_node_scripts:
    fixed-seq-len:
      - benchmarks/multi_node/{prefix}_{precision}_{gpu}_{framework}.sh
      - benchmarks/multi_node/{prefix}_{precision}_{gpu}_{framework}-disagg.sh
    agentic-coding:
      - benchmarks/multi_node/agentic/{prefix}_{precision}_{gpu}_{framework}.sh
      - benchmarks/multi_node/agentic/{prefix}_{precision}_{gpu}_{framework}-disagg.sh
  image_fields: [model.container, identity.container.image]
  knobs: [gpu-memory-utilization, mem-fraction-static, free_gpu_memory_fraction]
  bound_fields:
    - model.path
    - model.container
    - model.precision
    - identity.container.image
    - identity.model.repo
    - benchmark.concurrencies
    - telemetry.enabled
    - benchmark.env.MODEL
    - benchmark.env.IMAGE
    - benchmark.env.ISL
    - benchmark.env.OSL
    - benchmark.env.CONC_LIST
