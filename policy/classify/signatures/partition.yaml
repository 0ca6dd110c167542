# A partition that was renamed or removed fails every job on its cluster, whatever the image.

slurm-partition-unknown:
  class: infra
  match: ['Invalid partition (?:name )?specified|No partition specified']
  examples:
    - 'sbatch: error: invalid partition specified: batch2'
    - 'srun: error: Unable to allocate resources: Invalid partition name specified'
