# Milestones. What a job got past did not stop it, and what it tears down itself is no failure.

allocation-granted:
  match:
    - 'Granted job allocation|has been allocated resources|are ready for job|Step created for|JobState=RUNNING|^Tailing \S+\.log'
  clears: [capacity, waiting-for-nodes, launcher-cleaning-up, shutting-down, slurm-fault, hint, own-cancel, cancelled-from-outside, command-failed, step-failed]
  examples: ['salloc: Granted job allocation 4410']

download-finished:
  match:
    - 'Fetching \d+ files: 100%|^Successfully installed|^Status: Downloaded newer image|pyxis: imported docker image|^Exportable Squashfs|\] Creating squashfs filesystem|Squash file already exists and is valid'
  clears: [download-failed, hub-unreachable, lock-never-released, image-fetch-failed, inside-hub-download, hub-download-raised, fetching-image, fetching-manifest, manifest-unreadable, hint]
  examples: ['Fetching 42 files: 100%|##########| 42/42 [00:09<00:00,  4.61it/s]']

service-recovered:
  match: ['Successfully (?:re)?connected to|LMCache server (?:is healthy|recovered)']
  clears: [service-unreachable, cache-server-stalled]
  examples: ['INFO dynamo_runtime::transports::etcd: Successfully reconnected to ETCD cluster']

server-launched:
  match: ['^\++ .*(?:vllm serve|-m sglang\.launch_server|sglang serve|trtllm-serve|-m dynamo\.(?:vllm|sglang|trtllm)|-m atom\.entrypoints)']
  clears: [capacity, waiting-for-nodes, shutting-down, engine-failing, server-died, launcher-step-failed, asset-not-loaded, fatal-exception, software-broken, interface-changed, machine-lacks-something, fetching-manifest, manifest-unreadable, download-failed, image-fetch-failed, inside-hub-download, hub-download-raised, fetching-image, hint, own-cancel, container-did-not-start, image-missing, container-runtime-fault, left-by-another-job, gpu-unavailable]
  examples: ['+ vllm serve org/m --port 8888']

weights-loaded:
  match: ['Model loading took|Load weight end|Model init total']
  clears: [capacity, waiting-for-nodes, download-failed, hub-unreachable, lock-never-released, image-fetch-failed, inside-hub-download, hub-download-raised, fetching-image, loading-weights, hint, image-missing, storage-fault, gpu-unavailable, container-runtime-fault, container-did-not-start]
  examples: ['[2026-03-02 10:00:01 TP0] Load weight end. avail mem=61.20 GB']

server-ready:
  match: ['Application startup complete|fired up and ready to roll']
  clears: [clue, hint, symptom, capacity, waiting-for-nodes, own-cancel, fetching-image, loading-weights, pinning-host-memory]
  hides: [crash-at-start-up]
  examples: ['INFO:     Application startup complete.']

benchmark-started:
  match: ['^Starting main benchmark run|^Requesting API: 100%']
  clears: [cause, clue, hint, symptom, waiting-for-nodes, shutting-down, own-cancel, benchmark-finished, fetching-image, loading-weights, pinning-host-memory]
  hides: [crash-at-start-up]
  examples: ['Starting main benchmark run...']

benchmark-finished:
  match: ['= Serving Benchmark Result =|Benchmark completed successfully|Validated aiperf request error rate']
  hides: [cancelled-from-outside, killed]
  examples: ['============ Serving Benchmark Result ============']

own-cancel:
  match: ['^\++ (?:scancel |kill -9 |pkill -|cleanup$)|Cleanup: terminating|Cancell?ing (?:slurm )?job \d|: scancel \d']
  hides: [cancelled-from-outside, killed, hint, fatal-exception, software-broken, interface-changed, crash-at-start-up, fabric-fault, link-fault, rendezvous-failed, service-unreachable]
  examples: ['+ scancel 4410']

# NCCL complains of each transport that it then does without.
communicator-ready:
  match: ['Init COMPLETE']
  clears: [fabric-fault, transfer-failed, communicator-failed]
  examples: ['gpu-03:71:71 [0] NCCL INFO comm 0x1f00 rank 0 nranks 8 - Init COMPLETE']
