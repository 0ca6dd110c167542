lifecycle:
  retries: {wait_minutes: [15, 60]}
  capacity: {full_hours: 24, doubt_minutes: 60}
  gpu_hours: {times_estimate: 4, hours_per_job: 3, assumed_gpus: 8}
  hung: {times_siblings: 3, extra_minutes: 60}

  # Budgets for some candidates only, as in `clusters: {mi300x: {retries: {per_head: 3}}}`.
  clusters: {}
  configs: {}
