# What InferenceX's launchers say, and the first steps of a job. The launcher names its
# exception, such as SlurmError, whatever the cause; only the rest of the line tells.

launcher-failed:
  class: unknown
  strength: symptom
  match: ['(?-i:\b(?:SlurmError|BackendError|ImageError|ExitStatus|SubmitFailed|ResultMissing|EvalFailed)): ']
  mutes: [fatal-exception]
  examples: ['##[error]SlurmError: job 4410 ended before creating sweep.log']

launcher-says-not-ready:
  class: readiness
  match:
    - 'readiness-blocked: |pre-staged image .*is missing or invalid'
    - 'Model (?:\S+ )?not found(?: on all|\. Searched)|SQUASH_FILE does not exist|Symlink loop from .*/models?/'
  examples:
    - 'ERROR: readiness-blocked: /models/m is unavailable on the allocated node'
    - "FATAL: Model 'm' not found. Searched:"

launcher-step-failed:
  class: infra
  strength: clue
  match:
    - 'staging the workspace to \S+ failed|rsync error: |waiting for (?:image lock|the import lock)|cannot open image lock'
    - 'produced an invalid squash file|squash of \S+ is not readable|git clone failed after|RDMA .*pre-flight check failed|Unable to detect RDMA devices'
  examples:
    - 'ERROR: staging the workspace to /shared/work failed (exit 23)'
    - 'ERROR: enroot import produced an invalid squash file: /squash/engine.sqsh'

# No wait can give a job more than a node has.
request-fits-no-node:
  class: incompatible
  match: ['CPU count per node can not be satisfied|Requested time limit is invalid']
  hides: [slurm-refused-allocation]
  examples: ['sbatch: error: CPU count per node can not be satisfied']

waiting-for-nodes:
  match: ['queued and waiting for resources']
  examples: ['salloc: job 4410 queued and waiting for resources']

# A job that passed has waited too, so with --passed this is the line that tells.
cancelled-while-waiting:
  class: capacity
  strength: clue
  during: [waiting-for-nodes]
  match: ['^##\[error\]The operation was canceled']
  examples: ['##[error]The operation was canceled.']

fetching-manifest:
  match: ['\] Fetching image manifest']
  examples: ['[INFO] Fetching image manifest list']

# A name that points at a web site, not a registry, gets a page for an answer. So can an outage.
manifest-unreadable:
  class: readiness
  strength: clue
  during: [fetching-manifest]
  match: ['Could not process JSON input']
  examples: ['[ERROR] Could not process JSON input']

opening-communicator:
  match: ['Init torch distributed begin|is using nccl==']
  examples: ['[2026-03-02 10:00:01 TP0] Init torch distributed begin.']

# Before any weights are loaded, this is mostly a GPU that an earlier job left in a bad state.
communicator-failed:
  class: infra
  strength: hint
  during: [opening-communicator]
  match: ['NCCL error.*unhandled cuda error']
  examples: ['RuntimeError: NCCL error: unhandled cuda error']
