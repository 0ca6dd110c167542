# Lines that mention a failure without reporting one.

echoed-command:
  match:
    - '^(?:\d+: )?\++ |^##\[(?:group|command|debug)\]|^\[command\]'
    - '(?-i:^  (?:[A-Z0-9]+_[A-Z0-9_]+|IMAGE|MODEL): )'
  mutes: [cause, clue, hint, symptom]
  examples:
    - '+ grep -q "CUDA out of memory" server.log'
    - '  RETRY_ON: No space left on device'

quoted-source:
  match: ['(?-i:\bFile "[^"]*", line \d+(?:,? in \S+)?$|(?:^|\s)(?:raise [\w.]+(?:\(|$)|except [\w.(]+.*:$))']
  mutes: [cause, clue, hint, symptom]
  # A whole traceback on one line still ends in its error.
  unless: ['\\n.*Error: ']
  examples: ['    except torch.cuda.OutOfMemoryError:']

being-retried:
  match:
    - '\b(?:retrying|will retry|trying again|trying to resume|falling back|fall(?:s|ing)? ?back to|will try again)\b'
    - '\b(?:ignore import error|will ignore|ignoring|ignored in|non-fatal|continuing (?:without|anyway)|skipping (?:this )?(?:tactic|config))'
  unless:
    - '\b(?:not|no longer|after|stop|before) retrying|giving up|Aborting|\b(?:not|cannot|no|without) fall|step creation temporarily'
    - 'Retry\(total=0|(?-i:(?:^|[\])]:? )[\w.]+(?:Error|Exception): ).*(?:fall|ignor)'
  mutes: [cause, clue, hint, symptom]
  examples:
    - 'curl: (28) Operation timed out. Will retry in 5 seconds.'
    - "Ignore import error when loading models.m: ImportError: cannot import name 'M'"

# vLLM logs these as errors and goes on.
optional-part:
  match: ['Failed to import (?:Triton kernels|from vllm\.)|Error retrieving safetensors|Cannot use FA version|.MessageFactory. object has no attribute']
  mutes: [incompatible, readiness]
  examples: ["ERROR 03-02 10:00:01 Failed to import Triton kernels. Error: No module named 'triton_kernels.matmul'"]

# A tuner tries kernels that may not fit. If that ends the engine, a traceback says so.
kernel-tuning:
  match: ['select_algorithm\.py:\d+\]|\[Autotuner\]']
  unless: ['(?-i:(?:^|[\])]:? )[\w.]+(?:Error|Exception): .*\[Auto)|Tuning \S+ +\d+%']
  mutes: [gpu-oom, incompatible]
  examples: ['E0302 10:00:01 torch/_inductor/select_algorithm.py:88] CUDA out of memory.']

# Nothing waits for these reports.
telemetry:
  match: ['stats\.vllm\.ai|usage_lib\.py|Export metrics to agent|metrics scrape failed|Failed to export (?:traces|spans|metrics)|^sudo: unable to resolve host']
  mutes: [clue, hint]
  examples: ['Failed to export spans: Connection timed out']

warning:
  match: ['(?-i:(?:^|[^=\w])WARN(?:ING)?\b|\[W\]|\[W\d{4} |(?:^|\s)W\d{4} |\w*Warning: |^warning: |##\[warning\])']
  # Some libraries report fatal errors at this level, and an exception may quote a warning.
  unless:
    - 'NCCL WARN|LMCache server is unhealthy|CUDA initialization: |Retry\(total=0|and no longer works'
    - '(?-i:(?:^|[\])]:? )[\w.]+(?:Error|Exception): .*(?:WARN|Warning: ))'
  mutes: [clue, hint, symptom, gpu-oom, host-oom, kv-cache-too-small, incompatible, readiness, storage-fault, left-by-another-job, gpu-unavailable, gpu-occupied]
  examples: ['WARNING 03-02 10:00:01 [autotuner.py:88] CUDA out of memory while profiling tactic 3']

advice:
  match: ['\b(?:if|avoid|prevent|may cause|might cause|lead to|risk of|in case of) (?:\w+ ){0,4}(?:out.of.memory|OOM)']
  unless: ['(?-i:Error: |Exception: )']
  mutes: [gpu-oom, host-oom]
  examples: ['INFO Lower the batch size to avoid CUDA out of memory errors.']
