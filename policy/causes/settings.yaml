shared_causes:
  candidates: 3
  hours: 24
  classes: [infra]
  signatures: [slurm-account-or-partition, slurm-resource-unknown]
  max_logs: 20
  free_retries: 3

ranks:
  lifecycle/retry-shared: 85

rules:
  lifecycle/retry-shared: {severity: error}
