labels:
  h200: [h200-lab_0]
  cluster:mi355x-lab: [mi355x-lab_0]
hardware:
  cluster:mi355x-lab: {available-cpu-dram-mib: 1_000_000, gpus-per-node: 8}
