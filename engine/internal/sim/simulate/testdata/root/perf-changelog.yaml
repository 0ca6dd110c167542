- config-keys:
    - literal-fp8-h200-vllm
  description:
    - Add the config
  pr-link: https://github.com/SemiAnalysisAI/InferenceX/pull/1
