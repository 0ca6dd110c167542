#!/usr/bin/env bash
set -x
vllm serve "$MODEL" \
  --gpu-memory-utilization 0.92 \
  --port "$PORT"
