classify:
  # When the files of one job name different causes equally firmly, the class
  # listed first wins: one worker's crash looks like a network fault to the others.
  precedence: [accuracy, host-oom, gpu-oom, kv-cache-too-small, readiness, incompatible, preempted, capacity, infra, unknown]
  # Signatures that count in the job log alone, which is where our own scancel shows.
  job_log_only: [cancelled-from-outside, killed]
  # vLLM refuses to start with less free memory than its fraction asks for. From
  # this share of a GPU free, the fraction is too high; below it, another process is to blame.
  idle_gpu_free_share: 0.85
