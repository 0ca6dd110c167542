# A healthy job lost its nodes to someone else.

slurm-preemption:
  class: preempted
  match:
    - 'DUE TO (?:PREEMPTION|JOB REQUEUE)'
    - '(?-i:\bPREEMPTED\b)'
    - '\b(?:job|allocation|step) (?:[\d.]+ )?(?:has been|was|is|is being|got) (?:preempted|requeued)'
    - 'JobState=REQUEUE|Reason=Preempted|\(Preempted\)$'
    - '\bPreemptTime=\d'
  unless: ['\bPENDING\b.*\bPREEMPTED\b|\bPREEMPTED\b.*\b(?:NODE_FAIL|TIMEOUT)\b']
  hides: [serving]
  examples:
    - '[2026-03-02T10:00:01.120] error: *** JOB 4410 ON gpu-03 CANCELLED AT 2026-03-02T10:00:01 DUE TO JOB REQUEUE ***'
    - '4410  sweep  batch  PREEMPTED  0:0'
    - 'salloc: Job 4410 has been preempted'
    - '   JobState=REQUEUED Reason=None'
    - '   PreemptEligibleTime=2026-03-02T09:00:00 PreemptTime=2026-03-02T10:00:01'

machine-reclaimed:
  class: preempted
  match:
    - 'spot (?:instance )?(?:interruption|termination) notice'
    - '\b(?:instance|node|pod|runner) (?:\S+ )?(?:has been|was|is being) (?:preempted|reclaimed)'
    - 'Preempted (?:by (?:a )?(?:pod|job|higher)|in order to admit|to accommodate)'
    - 'Canceling since a higher priority|preempted (?:by|for) (?:the scheduler|an? higher)|(?:due to|because of) (?:node |scheduler )?preemption'
  unless:
    - 'KV.cache|Sequence group|\brequests? \S+ (?:is|was)'
  examples:
    - 'Received spot instance interruption notice, shutting down'
    - 'The node gpu-03 was reclaimed by the provider'
    - 'Preempted by pod 51c2 on node gpu-03'
    - '##[error]Canceling since a higher priority waiting request for sweep-7 exists'

# Slurm words our own scancel the same way; the signatures that hide this one tell them apart.
cancelled-from-outside:
  class: preempted
  strength: clue
  match:
    - '\*\*\* (?:JOB|STEP) \S+ ON \S+ CANCELLED AT \S+ (?:DUE to SIGNAL \w+ )?\*\*\*'
    - 'CANCELLED by \d+'
    - 'JobState=CANCELLED'
    - 'srun: Force Terminated job'
    - 'Job allocation \d+ has been revoked|job \d+ (?:was|has been) cancelled'
  hides: [serving]
  examples:
    - 'slurmstepd: error: *** STEP 4410.0 ON gpu-03 CANCELLED AT 2026-03-02T10:00:01 ***'
    - '4410|CANCELLED by 0|0:15'
    - '   JobState=CANCELLED Reason=None'
    - 'srun: Force Terminated job 4410'
    - 'salloc: Job allocation 4410 has been revoked.'
