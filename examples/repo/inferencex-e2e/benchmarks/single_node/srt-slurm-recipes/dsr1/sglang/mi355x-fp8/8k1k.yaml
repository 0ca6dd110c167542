schema: 2
name: dsr1-mi355x-8k1k
engine: sglang
roles:
  agg:
    gpus: 8
    args: {tp-size: 8, mem-fraction-static: 0.85}
