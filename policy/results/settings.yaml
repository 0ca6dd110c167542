results:
  # Single points are noisy: a healthy sweep has shown -20% throughput and +48%
  # TTFT. So tight bounds apply to a curve's median, and loose ones to a point.
  curve:
    min_points: 3
    throughput_percent: 5
    latency_percent: 10
  point:
    throughput_percent: 30
    throughput_warning_percent: 10
    tpot_percent: 15
    ttft_percent: 30
    request_errors_percent: 5
  eval:
    min_samples: 100
    drop_pp: 2
    standard_errors: 3
    unlisted_floor: 0.85
    floors:
      gsm8k: 0.90
  # A full AgentX run measures for 3600 seconds, and an agentx-fast one for 1200.
  # Rows state the time from the first request to the last, which varies a little.
  duration:
    difference_percent: 30
    short_seconds: 1500
  sign_off:
    metric: em_strict
    standard_errors: 2
  names:
    models:
      gptoss: gptoss120b
    hardware: {}
    frameworks:
      atom-disagg: mooncake-atom
      sglang-disagg: mori-sglang
  display_names:
    dsr1: DeepSeek-R1-0528
    dsv4: DeepSeek-V4-Pro
    dsv41flash: DeepSeek-V4.1-Flash
    glm5: GLM-5
    glm5.1: GLM-5
    glm5.2: GLM-5.2
    glm5.3: GLM-5.2
    glm5.3flash: GLM-5.3-Flash
    gptoss: gpt-oss-120b
    kimik2.5: Kimi-K2.5
    kimik2.6: Kimi-K2.5
    kimik2.7-code: Kimi-K2.5
    kimik3: Kimi-K3
    kimik3.1: Kimi-K3.1-Pro
    minimaxm2.5: MiniMax-M2.5
    minimaxm2.7: MiniMax-M2.5
    minimaxm3: MiniMax-M3
    minimaxm31flash: MiniMax-M3.1-Flash
    musespark: Muse-Spark-Open
    qwen3.5: Qwen-3.5-397B-A17B
    qwen3.827b: Qwen3.8-27B
    qwen3.8next: Qwen3.8-Flash-Next
  capacity:
    max_answer_age_seconds: 120
    max_snapshot_age_seconds: 300
    clock_skew_seconds: 5
    max_wait_hours: 6
    bot_job_marker: "klaud |"
    yield_to_others: true
