# Block when a curve loses 3% of its throughput; the default is 5%.
results:
  curve:
    throughput_percent: 3
