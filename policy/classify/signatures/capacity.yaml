# The scheduler had no GPUs to give.

slurm-refused-allocation:
  class: capacity
  match:
    - 'Unable to allocate resources'
    - 'Requested (?:node|partition) configuration (?:is )?not available'
    - '(?:allocate|submission) failed: .*(?:nodes are busy|not available|temporarily|accounting/QOS|Immediate execution|in drain|Node count|More processors|can not be satisfied|reservation|limit reached)'
    - 'error: (?:QOSMax|QOSGrp|AssocMax|AssocGrp)\w+'
    - 'specification can not be satisfied'
  unless:
    - 'slurm controller|Socket timed out|Zero Bytes|authentication|Invalid (?:account|partition|qos|generic)'
    - 'reservation is invalid|Access denied'
  examples:
    - 'srun: error: Unable to allocate resources: Requested nodes are busy'
    - 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    - 'sbatch: error: AssocGrpGRES'
    - 'salloc: error: Memory specification can not be satisfied'

# Every job waits for a while; this stands only if the wait never ends.
still-queued:
  class: capacity
  strength: clue
  match:
    - 'queued and waiting for resources'
    - 'Required node not available'
    - 'JobState=(?:PENDING|DEADLINE)'
    - 'ReqNodeNotAvail'
    - 'Nodes required for job are DOWN'
    - '\b(?:PD|PENDING)\b.*(?:\(Resources\)|\(Priority\)|\(BadConstraints|\(Partition|\(Reservation|\(QOSMax|\(QOSGrp|\(AssocGrp|\(AssocMax|\(MaxNode|\(MaxJobs|\(MaxGRES|Reason=Resources|Reason=Priority)'
    - '(?:timed out|gave up|timeout) .*waiting for (?:an? |the )?(?:slurm )?(?:allocation|resources|free nodes|idle nodes)'
    - 'Job step creation temporarily disabled|Unable to create step .*Requested nodes are busy'
    - 'FailedScheduling|while awaiting a runner'
    - 'Pending job allocation|job \d+ (?:is )?still (?:pending|queued)'
  examples:
    - 'srun: job 4410 queued and waiting for resources'
    - 'srun: Required node not available (down, drained or reserved)'
    - '   JobState=PENDING Reason=ReqNodeNotAvail,_Reserved_for_maintenance'
    - '4410 batch sweep ci PD 0:00 4 (Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions)'
    - '4410 batch sweep ci PD 0:00 4 (Resources)'
    - 'ERROR: timed out after 7200s waiting for an allocation'
    - 'srun: error: Unable to create step for job 4410: Requested nodes are busy'
    - 'The job gave up while awaiting a runner for 24h0m0s'
    - 'salloc: Pending job allocation 4410'

no-free-machines:
  class: capacity
  match:
    - 'Insufficient (?:nvidia|amd)\.com/gpu'
    - 'InsufficientInstanceCapacity|ZONE_RESOURCE_POOL_EXHAUSTED'
    - '\bno (?:idle|free|available|usable|eligible|healthy) (?:GPU )?nodes'
  examples:
    - '0/12 nodes are available: 12 Insufficient nvidia.com/gpu.'
    - 'An error occurred (InsufficientInstanceCapacity) when calling the RunInstances operation'
    - 'ERROR: no idle nodes in partition batch'
