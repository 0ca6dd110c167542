#!/usr/bin/env bash
set -x
vllm serve "$MODEL" --gpu-memory-utilization "$SHARE"
