# Judge every point alone, as upstream's bot does. results/request-errors and
# results/no-measurement stay on, as they already agree with it.
rules:
  results/curve-latency: {severity: "off"}
  results/curve-throughput: {severity: "off"}
  results/eval-drop: {severity: "off"}
  results/eval-floor: {severity: "off"}
  results/point-latency: {severity: "off"}
  results/point-throughput: {severity: "off"}

# A value exactly on a bound passes.
custom:
  gate:
    throughput_percent: 30
    axis_percent: 10
    eval_share: 0.5
    eval_floor: 0.5
    floored_suites: [gsm8k, kimi_tool_call_schema, kimi_tool_call_schema_full, minimax_m3_full]
