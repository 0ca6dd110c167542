sweep_size:
  max_jobs: 300
  lengths: [{isl: 1024, osl: 1024}, {isl: 8192, osl: 1024}]
rules:
  pull/sweep-size: {severity: warning}
categories:
  pull/sweep-size: check
