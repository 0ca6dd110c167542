# The everyday words of each class, for messages that no signature knows. They
# also occur in harmless lines, so they are hints: any cause or clue goes first.

system-call-failed:
  class: infra
  strength: hint
  match:
    - 'Permission denied|Operation not permitted|Access to the path .* is denied|dubious ownership'
    - 'Device or resource busy|Text file busy|Resource temporarily unavailable|Directory not empty|Too many open files|No locks available|No buffer space|\] Bad message|Function not implemented|FileExistsError'
    - 'Connection timed out|Host is down|Host key verification failed|kex_exchange_identification|Cannot assign requested address'
  unless: ['py-?spy|ptrace|ulimit|RLIMIT|set_mempolicy|numa|affinity|NCCL INFO|\b(?:localhost|127\.0\.0\.1|0\.0\.0\.0)\b']
  mutes: [fatal-exception]
  examples:
    - "mkdir: cannot create directory '/run/enroot': Permission denied"
    - 'OSError: [Errno 37] No locks available'
    - 'ssh: connect to host gpu-03 port 22: Connection timed out'

cluster-tool-failed:
  class: infra
  strength: hint
  match:
    - '(?:srun|salloc|sbatch|slurmstepd\S*): (?:error|fatal): .*(?:slurm_\w+|slurmd|slurmstepd|slurmctld|pmix|mpi/|prolog|epilog|I/O error|cgroup|not responding|io error|Unable to (?:create|resolve|confirm)|can.t find address|launch failed|gres|TMPDIR)'
    - 'Error response from daemon|error waiting for container|docker: unexpected'
    - 'lost communication with|ORTE was unable|PMIX ERROR|PMIX_ERR_'
    - '##\[error\].*(?:Failed to|Unable to) (?:download|upload|fetch|connect|resolve)|(?:Upload|Download) progress stalled'
  unless: ['going to /tmp|No such container|is not running']
  examples:
    - 'srun: error: Node gpu-03 not responding, setting DOWN'
    - 'Error response from daemon: cannot stop container: server'
    - 'ORTE has lost communication with a remote daemon.'
    - '##[error]Unable to upload the artifact'

transfer-failed:
  class: infra
  strength: hint
  match:
    - 'NIXL_ERR_BACKEND|UCX  ?ERROR .*(?:failed|error)|NCCL WARN (?:NET/|socket|Call to |Bootstrap)|DistNetworkError'
    - 'local protection error|Work Request Flushed|remote (?:access|operation) error'
    - 'TRANSFER_FAIL|(?:KV|KV.cache|NIXL|Mooncake|RDMA|Decode|Prefill) transfer (?:failed|failure|timed out|timeout)'
    - '/(?:ibgda|ibrc|ibdevx)\.cpp:\d+: (?:non-zero status|NULL value)|init failed for transport|nvshmem initialization failed'
  unless:
    - 'closed by remote|reset by peer|might be dead|Aborted by'
  examples:
    - 'nixlBackendError: NIXL_ERR_BACKEND'
    - 'Worker: Process failed for slice: local protection error'
    - 'Put operation failed with error: TRANSFER_FAIL'
    - 'transport/ibgda/ibgda.cpp:2234: NULL value Unable to create ah.'

path-or-access-missing:
  class: readiness
  strength: hint
  match:
    - "(?:cannot (?:access|stat|open)|can't open file|: cd: |FileNotFoundError: ).*No such file or directory"
    - '(?:ERROR|FATAL|Error)\]?:? .*\b(?:model|checkpoint|weights|snapshot|image|recipe|dataset|directory|path)\b.*(?:not found|does not exist|no such|is missing|not available|unavailable|not present)'
    - 'Access denied|401 Unauthorized|403 Forbidden|Authentication failed|could not read Username|Bad credentials|Repository not found'
    - '(?:_TOKEN|_API_KEY|MODEL_PATH)\b.*(?:must be set|is not set|is required|unbound variable)'
  unless: ['-packages/|/dev/|/proc/|/sys/|/tmp/|\.(?:log|out|csv)\b|(?:results?|agg_)\S*\.json|"(?:GET|POST) /']
  examples:
    - "cp: cannot stat 'recipes/m.yaml': No such file or directory"
    - "Error: Model 'org/m' not found."
    - 'Error: Access denied. This repository requires approval.'
    - 'serve.sh: line 3: HF_TOKEN: HF_TOKEN must be set'

native-code-failed:
  class: incompatible
  strength: hint
  match:
    - '(?:error|\[E\]|fatal|failed|\[AITER\]).*(?:unsupported|not supported|not implemented|no longer|invalid (?:argument|configuration|value)|unknown (?:variant|field|option|argument)|missing field|cannot get heuristic|requires (?:sm|gfx|CUDA))'
    - '(?:rocBLAS|hipBLASLt|cutlass|MIOpen) error|Cannot find Symbol|Failed to initialize executor|Error in event loop: |terminate called after'
    - '(?-i:\[AITER\] )\S*srcs?/\S+:\d+ '
    - 'command not found|deprecated and no longer works|No matching distribution|No solution found when resolving|externally-managed-environment|Failed (?:building|to build) |compilation terminated|\d errors? generated'
  unless: ['c10::Dist|py-?spy|^(?:slurmstepd|srun|salloc|sbatch)']
  examples:
    - "Failed: Cuda error custom_all_reduce.cuh:453 'invalid argument'"
    - 'rocBLAS error: Cannot read TensileLibrary.dat for GPU arch : gfx950'
    - 'serve.sh: line 9: hf: command not found'
    - '[AITER] csrc/kernels/cache.cu:88 the two tensors must have one dtype'
