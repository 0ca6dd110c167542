- config-keys:
    - dsr1-fp8-mi355x-sglang
  description:
    - "Add DeepSeek-R1 FP8 on MI355X."
  pr-link: https://github.com/SemiAnalysisAI/InferenceX/pull/101

- config-keys:
    - "*-agentic"
  scenario-type:
    - agentic-coding
  description:
    - "Add the first two AgentX configs."
  pr-link: https://github.com/SemiAnalysisAI/InferenceX/pull/102
