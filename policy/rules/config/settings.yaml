rules:
  config/curve-points: {severity: warning}
  config/duplicate-point: {severity: warning}
  config/key: {severity: warning}
  config/open-engine-first: {severity: warning}
  config/result-name: {severity: warning}
  config/runner: {severity: warning}

configs:
  open_engines: [vllm, sglang]
  min_curve_points: 5
  max_result_name: 255
