layouts:
  root:
    order: 1
    dir: .
    traits: {shell_recipes: true, dram_utilization: true, hardware_table: true, extra_sweep_labels: true}
  transitional:
    order: 2
    traits:
      shell_recipes: true
      recipe_paths: true
      dram_utilization: true
      hardware_table: true
      cluster_table: true
      any_master: true
      aggregated_workers: true
      newer_validator: true
      newer_evals: true
      newer_conventions: true
  current:
    order: 3
    marker: srt-recipe-dir
    traits:
      recipe_dirs: true
      cluster_table: true
      any_master: true
      aggregated_workers: true
      newer_validator: true
      newer_evals: true
      newer_conventions: true
