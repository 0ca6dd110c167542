schema: 2
base:
  name: qwen3.5-gb300-disagg
  engine: sglang
  roles:
    prefill:
      workers: 1
      gpus: 4
      args: &engine
        tp-size: 4
        mem-fraction-static: 0.88
    decode:
      workers: 1
      gpus: 4
      args: *engine
override_1p2d:
  roles:
    decode:
      workers: 2
