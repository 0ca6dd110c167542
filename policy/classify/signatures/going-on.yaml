# Signs that the engine went on after an error, or had already been told to stop.
# Other processes go on for a while after one has failed, so a failure hides the signs of progress.

job-submitted:
  match: ['Submitted batch job \d|\bJob \d+ submitted|\] Sweep Orchestrator']
  clears: [asset-not-loaded, fatal-exception, software-broken, interface-changed, launcher-step-failed, machine-lacks-something, hint]
  examples: ['Submitted batch job 4410']

engine-advanced:
  match:
    - 'Load weight (?:begin|end)|Starting to load model|Model loading took|Model init total|Model warmup done'
    - 'KV Cache is allocated|GPU KV cache size: '
  clears: [readiness, fatal-exception, software-broken, interface-changed, download-failed, hub-unreachable, service-unreachable, machine-lacks-something, hint, shutting-down, opening-communicator]
  examples: ['[2026-03-02 10:00:01 TP0] Load weight begin. avail mem=138.20 GB', 'INFO GPU KV cache size: 1,024 tokens']

# Every rank takes part in this, so none has run out of memory or crashed.
engine-warmed-up:
  match: ['Graph capturing finished|Capture cuda graph end|Autotuning process ends|create kv cache, warmup model\) took|: cudagraph capture.* cost: ']
  clears: [gpu-oom, host-allocation-failed, incompatible, readiness, download-failed, fabric-fault, hint]
  examples: ['INFO Graph capturing finished in 13 secs']

server-came-up:
  match: ['Application startup complete|fired up and ready to roll|Server is healthy - starting|EngineCores (?:are fully )?initialized and ready']
  clears: [gpu-oom, kv-cache-too-small, host-allocation-failed, readiness, incompatible, storage-fault, left-by-another-job, gpu-unavailable, gpu-occupied, container-runtime-fault, shutting-down]
  examples: ['INFO:     Application startup complete.']

# One report may cover work from before the error, so it takes three.
serving:
  match: ['generation throughput: |gen throughput \(token/s\): |Scheduled prefill batch: |\] iter = \d+, global_rank']
  unless: ['(?:generation throughput|token/s\)): 0\.0']
  repeats: 3
  clears: [cause, clue, hint]
  examples: ['INFO Engine 000: Avg generation throughput: 2354.2 tokens/s, Running: 128 reqs']

went-on-without:
  match: ['(?:proceeding|continuing) without|\(optional\)|using (?:the )?default\b.* instead|falling back|will use default']
  unless: ['giving up|Aborting|\b(?:not|cannot|no|without) fall|(?-i:(?:^|[\])]:? )[\w.]+(?:Error|Exception): )']
  mutes: [cause, clue, hint]
  examples: ['org/m does not appear to have a file named generation_config.json. Proceeding without generation config.']

optional-file:
  match: ['(?:generation_config|preprocessor_config|processor_config|hf_quant_config|adapter_config|sentence_\w+_config|chat_template|added_tokens|special_tokens_map|modules)\.(?:json|jinja)']
  unless: ['(?-i:(?:^|[\])]:? +)[\w.]+(?:Error|Exception): )']
  mutes: [readiness]
  examples: ['Entry Not Found for url: https://huggingface.co/org/m/resolve/main/hf_quant_config.json']

retry-succeeded:
  match: ['succeeded (?:on|after) (?:attempt|retry|\d+ )|(?:retry|attempt \S+) succeeded|Download(?:ed)? (?:successful|complete)']
  clears: [download-failed, hub-unreachable, image-fetch-failed, hub-download-raised, storage-fault, left-by-another-job, container-runtime-fault, slurm-fault, hint]
  examples: ['import succeeded on attempt 2']

# The launcher says that it tries again, so only what the next try prints counts.
trying-again:
  match: ['attempt \d+/\d+ failed.*retrying']
  unless: ['(?-i:\bWARN)|health check']
  clears: [image-missing, image-fetch-failed, manifest-unreadable, storage-fault, left-by-another-job, container-runtime-fault, command-failed]
  examples: ['import of engine:v9 attempt 1/3 failed (exit 1); retrying']

# git says this at the start of each try.
cloning-again:
  match: ['^Cloning into ']
  clears: [download-failed]
  examples: ["Cloning into 'launcher'..."]

shutting-down:
  match: ['INFO: +Shutting down$|Shutting down FastAPI|SIGTERM received|Shutdown initiated|trigger received signal=SIGTERM|Waiting for application shutdown']
  hides: [gpu-oom, kv-cache-too-small, incompatible, readiness, hint, host-allocation-failed, storage-fault, left-by-another-job, gpu-unavailable, gpu-launch-failure, machine-lacks-something, download-failed, fabric-fault, link-fault, rendezvous-failed, service-unreachable, killed, scheduler-killed]
  examples: ['(APIServer pid=71) INFO:     Shutting down']

launcher-cleaning-up:
  match: ['\] Cleaning up \d+ processes|Waiting for job \d+ to leave the queue']
  hides: [cancelled-from-outside, killed]
  examples: ['2026-03-02 10:00:01 [INFO] Cleaning up 5 processes...']

# What follows is another process's log, from before the shutdown.
another-log:
  match: ['--- Process: |Last \d+ lines of |^==> \S+\.(?:log|out|err) <==|^\++ (?:tail|cat) .*(?:server\.log|SERVER_LOG|prefill|_decode|decode_)']
  clears: [shutting-down]
  examples: ['--- Process: decode_0 ---']
