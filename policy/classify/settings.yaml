classify:
  # When the files of one job name different causes equally firmly, the class
  # listed first wins: one worker's crash looks like a network fault to the others.
  precedence: [accuracy, host-oom, gpu-oom, kv-cache-too-small, readiness, incompatible, preempted, capacity, infra, unknown]
  # Signatures that count in the job log alone, which is where our own scancel shows.
  job_log_only: [cancelled-from-outside, killed]
  # vLLM refuses to start with less free memory than its fraction asks for. From
  # this share of a GPU free, the fraction is too high; below it, another process is to blame.
  idle_gpu_free_share: 0.85
  # Signatures that fit several causes. They give the likeliest class, and never a confident one.
  vague:
    - fatal-exception
    - crash-at-start-up
    - out-of-memory
    - gpu-launch-failure
    - machine-lacks-something
    - image-fetch-failed
    - manifest-unreadable
    - hub-download-raised
    - kernel-cache-corrupt
    - scheduler-killed
    - slurm-resource-unknown
    - killed
  # What Slurm, the kernel and the runner report is believed even after the engine has died.
  reported_late: [oom-killer, gpu-fault, slurm-fault, slurm-preemption, machine-reclaimed, runner-lost, eval-below-floor]
  # A crash more than this many lines after an error is not taken for its consequence.
  close_lines: 300
  # A process dies at once of a lack of memory or of a missing file. If the job printed more than this many
  # lines after one, with no sign of a death, and was then stopped from outside, it may have survived.
  dying_lines: 20
