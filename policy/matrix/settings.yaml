evals:
  suite: gsm8k
  min_concurrency: 16
  lengths: {isl: 8192, osl: 1024}
  vendor_suites:
    kimik3: kimi_tool_call_schema_full
    minimaxm3: minimax_m3_full
