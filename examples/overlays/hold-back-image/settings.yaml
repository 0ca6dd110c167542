custom:
  # By image, what is wrong with it.
  bad_images:
    vllm/vllm-openai:v0.30.1: it hangs while loading FP4 weights
