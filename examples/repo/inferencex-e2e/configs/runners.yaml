labels:
  cluster:b200-lab: [b200-lab_0, b200-lab_1]
  cluster:gb300-lab: [gb300-lab_0]
  cluster:mi355x-lab: [mi355x-lab_0]
clusters:
  b200-lab:
    gpus-per-node: 8
    available-cpu-dram-mib: 2_000_000
    arch: x86_64
    scheduler: slurm
    slurm: &slurm {partition: gpu, exclusive: true}
  gb300-lab:
    gpus-per-node: 4
    available-cpu-dram-mib: 900_000
    arch: aarch64
    scheduler: slurm
    slurm: *slurm
  mi355x-lab:
    gpus-per-node: 8
    arch: x86_64
    scheduler: slurm
    slurm: *slurm
