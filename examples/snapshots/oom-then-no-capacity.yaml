# The repair of out-of-memory.yaml is pushed, and its smoke run is due. Telemetry has twice
# shown the cluster full, so the candidate waits.
version: 1
time: "2026-09-12T01:47:00Z"
repository: example/benchmarks
actor: Klaud-Cold
pull:
  number: 3031
  url: https://github.com/example/benchmarks/pull/3031
  state: open
  draft: true
  author: Klaud-Cold
  base: main
  branch: klaud/auto-4be0c1d2-77a3f915
  head: 2b1f6386ae1b
  labels: [klaud-in-progress]
candidate:
  id: 4be0c1d2-77a3f915
  file: configs/nvidia-master.yaml
  keys: [dsv4-fp4-gb200-dynamo-vllm-agentic-mtp2-agg]
  image: vllm/vllm-openai:v0.29.0
commits:
  - sha: 127c84be90f1
    committer: Klaud-Cold
    subject: "chore: update the image of dsv4-fp4-gb200-dynamo-vllm-agentic-mtp2-agg"
    action: start
  - sha: 2b1f6386ae1b
    committer: Klaud-Cold
    subject: "fix: move the memory knob of dsv4-fp4-gb200-dynamo-vllm-agentic-mtp2-agg"
    action: repair
runs:
  - id: 34662875814
    kind: smoke
    head: 127c84be90f1
    attempt: 1
    status: completed
    conclusion: failure
    started: "2026-09-12T00:52:00Z"
    jobs:
      - id: 1
        name: benchmark c1
        labels: [gb200]
        conclusion: failure
        started: true
        failure:
          class: gpu-oom
          signature: gpu-out-of-memory
          line: 4182
          excerpt: "(Worker_TP7) torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 4.00 GiB."
      - {id: 2, name: benchmark c8, labels: [gb200], conclusion: cancelled, started: true}
records:
  - {action: start, time: "2026-09-12T00:51:00Z", head: 127c84be90f1}
  - {action: smoke, time: "2026-09-12T00:52:00Z", head: 127c84be90f1}
  - {action: repair, time: "2026-09-12T01:46:00Z", head: 127c84be90f1, direction: down}
reports: [{run: 34662875814, attempt: 1, status: failed}]
waivers: {now: "2026-09-12T01:47:00Z", author: Klaud-Cold, heads: [2b1f6386ae1b], comments: []}
evidence:
  findings: []
  changelog: {file: perf-changelog.yaml, has_entry: false}
  main: {sha: 9d41c07be2aa, conflicts: [], changes_inputs: false}
  knobs:
    values:
      - {file: recipes/dsv4-gb200/agg-c1.yaml, at: "line 31, gpu-memory-utilization", value: 0.9}
      - {file: recipes/dsv4-gb200/agg-c8.yaml, at: "line 31, gpu-memory-utilization", value: 0.9}
    obstacles: []
  capacity: none
