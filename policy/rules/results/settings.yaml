rules:
  results/curve-latency: {severity: error}
  results/curve-throughput: {severity: error}
  results/duplicate: {severity: warning}
  results/eval-drop: {severity: error}
  results/eval-floor: {severity: error}
  results/eval-sign-off: {severity: warning}
  results/no-measurement: {severity: error}
  results/not-compared: {severity: warning}
  results/not-finite: {severity: warning}
  results/not-measured: {severity: warning}
  results/point-latency: {severity: warning}
  results/point-throughput: {severity: error}
  results/request-errors: {severity: error}
  results/uncertain: {severity: warning}
  results/unreadable: {severity: warning}
