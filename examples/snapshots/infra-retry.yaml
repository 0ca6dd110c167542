# One rank of a ROCm nightly never joined the others at start-up, and the store timed out.
# An eval died of a bare assertion too. That cause is only a guess, so the timeout decides.
# Upstream's bot drives this pull request, so the decision is a shadow: a retry that is not written.
version: 1
time: "2026-10-24T07:37:00Z"
repository: example/benchmarks
actor: Klaud-Cold
pull:
  number: 4371
  url: https://github.com/example/benchmarks/pull/4371
  state: open
  draft: true
  author: Klaud-Cold
  base: main
  branch: klaud/auto-0c5d8e31-b27f6a40
  head: 8ce181d5f3b7
  labels: [klaud-in-progress]
candidate:
  id: 0c5d8e31-b27f6a40
  file: configs/amd-master.yaml
  keys: [minimaxm3-fp8-mi300x-vllm-agentic]
  image: vllm/vllm-openai-rocm:nightly-rocm72-c50aca14416ef29f6ed0ed256302f30646726dcd
  upstream: true
commits:
  - sha: 8ce181d5f3b7
    committer: Klaud-Cold
    subject: "chore: update the image of minimaxm3-fp8-mi300x-vllm-agentic"
    action: start
runs:
  - id: 40071590817
    kind: smoke
    head: 8ce181d5f3b7
    attempt: 1
    status: completed
    conclusion: failure
    started: "2026-10-24T06:02:00Z"
    jobs:
      - {id: 1, name: eval c2, labels: [mi300x], conclusion: success, started: true}
      - {id: 2, name: benchmark c2, labels: [mi300x], conclusion: cancelled, started: true}
      - {id: 3, name: benchmark c8, labels: [mi300x], conclusion: cancelled, started: true}
      - id: 4
        name: benchmark c16
        labels: [mi300x]
        conclusion: failure
        started: true
        failure:
          class: infra
          signature: rendezvous-failed
          line: 2907
          excerpt: "(Worker_TP0) torch.distributed.DistStoreError: wait timeout after 600000ms"
          confident: true
      - id: 5
        name: eval c16
        labels: [mi300x]
        conclusion: failure
        started: true
        failure:
          class: incompatible
          signature: fatal-exception
          line: 5120
          excerpt: "(EngineCore) AssertionError (scheduler.py in _update_from_kv_xfer_finished)"
          confident: false
records: []
reports: []
waivers: {now: "2026-10-24T07:37:00Z", author: Klaud-Cold, heads: [8ce181d5f3b7], comments: []}
evidence:
  findings: []
  changelog: {file: inferencex-e2e/perf-changelog.yaml, has_entry: false}
  main: {sha: 9d41c07be2aa, conflicts: [], changes_inputs: false}
  knobs:
    values:
      - {file: inferencex-e2e/recipes/minimaxm3-mi300x.yaml, at: "line 31, gpu-memory-utilization", value: 0.9}
    obstacles: []
unknown:
  - fact: smoke-head
    why: The smoke runs of InferenceX's own bot do not name their commit. Each is assumed to measure the last commit before it.
