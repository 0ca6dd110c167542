observe:
  jobs_per_attempt: 10
  artifact_calls: 6
  min_calls_left: 100
  name_parts:
    concurrency: {job: '\bc(\d+(?:x\d+)*)\b', artifact: 'conc(\d+(?:x\d+)*)'}
    lengths: {job: '\b(\d+k\d+k)\b', artifact: '_(\d+k\d+k)_'}
    precision: {job: '\b(fp\d+|bf16|int\d+)\b', artifact: '_(fp\d+|bf16|int\d+)_'}
    tp: {job: '\bTP(\d+)', artifact: '_(?:prefill-)?tp(\d+)-'}
    ep: {job: '^[^(]*\(?TP\d+[\w/]*/EP(\d+)', artifact: '_(?:prefill-)?tp[^_]*-ep(\d+)'}
    prefill_workers: {job: '\b(\d+)P \(', artifact: '_prefill-[^_]*-nw(\d+)'}
    decode_tp: {job: '\dD \(TP(\d+)', artifact: '_decode-tp(\d+)'}
    decode_workers: {job: '\b(\d+)D \(', artifact: '_decode-[^_]*-nw(\d+)'}
    eval_only: {job: '(eval)-only|$', artifact: '^(?:(eval)_)?server_logs_'}
