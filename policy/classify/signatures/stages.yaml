# Stages. The same words mean different things at different points of a job,
# so some signatures count only `during` one of these. progress.yaml ends them.

fetching-image:
  match:
    - '^\++ .*(?:enroot import|docker pull)|pyxis: (?:importing docker image|printing )|Querying registry for permission'
    - '^Unable to find image .* locally|: Pulling from '
  examples: ['+ enroot import -o /squash/engine.sqsh docker://engine:v9', "Unable to find image 'engine:v9' locally"]

# Whatever an import says, it is no fault of the engine, which has not started.
image-fetch-failed:
  class: infra
  strength: clue
  during: [fetching-image]
  match:
    - '(?:^|^\d+: |error: pyxis: +)(?:\[ERROR\] |curl: \(\d|mkdir: cannot|parallel: |(?:mk|un)squashfs: |enroot-\w+: )'
    - 'unexpected (?:EOF|end of file)|premature end|Error is not recoverable|invalid compressed data|corrupted block|checksums? did NOT match|FATAL ERROR|command not found|SQUASHFS superblock'
  unless: ['No such file or directory: \S+\.sqsh|returned error(?: code)?: 40[134]|failed to execute|Ignoring xattr']
  examples: ['[ERROR] Could not process JSON input', 'tar: Unexpected EOF in archive']

offline:
  match: ['(?:HF_HUB|TRANSFORMERS|DATASETS)_OFFLINE(?:=|: )\W?(?:1|true)']
  hides: [hub-unreachable]
  examples: ['+ export HF_HUB_OFFLINE=1']

not-in-offline-cache:
  class: readiness
  strength: clue
  during: [offline]
  match: ["couldn't connect to 'https|LocalEntryNotFoundError|Couldn't reach '"]
  examples: ["OSError: We couldn't connect to 'https://huggingface.co' to load the files"]

pinning-host-memory:
  match:
    - 'pin_memory=(?:True|pin_memory|self\.pin_memory).?$|\.pin_memory\(\)$|torch\.(?:empty|zeros)\(.*pin_memory=(?:True|pin_memory|self)'
    - ', line \d+, in \w*(?:pin_memory|pin_mmap|_pinned|host_register|cpu_cache|allocate_cpu|alloc_cpu|allocate_host)|(?:pool_host|host_pool)\w*\.py", line '
  hides: [gpu-out-of-memory, out-of-memory]
  examples:
    - '    buffer = torch.empty(size, dtype=torch.uint8, pin_memory=True)'
    - '  File "memory_pool_host.py", line 268, in alloc_with_pin_memory'

# CUDA reports a failed allocation of page-locked host memory as its own "out of memory".
pinning-failed:
  class: host-oom
  during: [pinning-host-memory]
  match: ['(?:CUDA|HIP) error: out of memory']
  examples: ['RuntimeError: CUDA error: out of memory']

loading-weights:
  match: ['Loading (?:safetensors|pt) (?:checkpoint )?shards|Loading checkpoint shards|Starting to load model|Load weight begin|Prefetching .*checkpoint']
  examples: ['Loading safetensors checkpoint shards:  41% Completed | 67/163']

offloading:
  match: ['Allocating .*(?:host memory|pinned|CPU (?:blocks|tensors|memory))|cpu.offload.gb|kv.offloading.size|hicache.(?:size|ratio)[ =]\d|max_local_cpu_size']
  unless: ['\w+=\w+, \w+=\w+, ']
  examples: ['[2026-03-02 10:00:01 TP0] Allocating 531.47 GB host memory for hierarchical KV cache.']

# At other times a SIGKILL says nothing. Engines also kill their own processes
# once one has failed; server-died hides those.
killed:
  class: host-oom
  strength: clue
  during: [loading-weights, offloading]
  match:
    - 'line \d+: +\d+ Killed(?: |$)|\]Killed$|srun: error: .*: Killed$|exited on signal 9'
    - '(?:exit code|exitcode|return code|returncode)[ :=]+(?:137|-9)\b'
  examples:
    - 'serve.sh: line 31: 7312 Killed                  vllm serve $MODEL'
    - 'The worker ended with exit code 137.'

inside-hub-download:
  match: ['huggingface_hub/(?:file_download|_snapshot_download|utils/_http)\.py", line ']
  examples: ['  File "/usr/lib/python3/huggingface_hub/file_download.py", line 456, in http_get']

hub-download-raised:
  class: infra
  strength: clue
  during: [inside-hub-download]
  match: ['(?-i:(?:Runtime|OS|IO|HTTP|HTTPStatus|Connect|Connection|Protocol|Timeout|Read|Decode|Download)Error: |(?:Read|Connect|Pool)Timeout\b|(?:^|\s)Exception: )']
  unless: ['\b40[0134]\b']
  examples: ['RuntimeError: Task error: File reconstruction error']

inside-kernel-cache:
  match: ['(?:triton/runtime/cache|_inductor/(?:runtime/autotune_cache|remote_cache))\.py", line ']
  examples: ['  File "/usr/lib/python3/triton/runtime/cache.py", line 96, in get_group']

kernel-cache-corrupt:
  class: infra
  strength: clue
  during: [inside-kernel-cache]
  match: ['(?:JSONDecode|Unpickling|FileNotFound|FileExists)Error: ']
  examples: ['json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)']
