name: split
model:
  container: "lmsysorg/sglang:v0.5.22"
backend:
  sglang_config:
    prefill:
      tp-size: 4
      mem-fraction-static: 0.80 # leaves room for transfers
    decode:
      tp-size: 8
      mem-fraction-static: 0.87
