# Preemption cost the smoke run eight attempts and no budget. The final sweep is green, but main
# has appended a changelog entry meanwhile. The answer is a sync that keeps the sweep.
version: 1
time: "2026-10-27T20:21:00Z"
repository: example/benchmarks
actor: Klaud-Cold
pull:
  number: 4559
  url: https://github.com/example/benchmarks/pull/4559
  state: open
  draft: true
  author: Klaud-Cold
  base: main
  branch: klaud/auto-e18312e0-65da3ed6
  head: c3f7b8160e95
  labels: [full-sweep-fail-fast, klaud-parked]
candidate:
  id: e18312e0-65da3ed6
  file: configs/nvidia-master.yaml
  keys: [minimaxm31flash-fp4-gb200-sglang-agentic-dspark]
  image: lmsysorg/sglang:nightly-cu134-20261026-5ef9901
commits:
  - sha: 5e02a9c4d718
    committer: Klaud-Cold
    subject: "chore: update the image of minimaxm31flash-fp4-gb200-sglang-agentic-dspark"
    action: start
  - sha: c3f7b8160e95
    committer: Klaud-Cold
    subject: "chore: add the perf-changelog entry for minimaxm31flash-fp4-gb200-sglang-agentic-dspark"
    action: changelog
runs:
  - id: 40426139872
    kind: smoke
    head: 5e02a9c4d718
    attempt: 9
    status: completed
    conclusion: success
    started: "2026-10-27T15:40:00Z"
    jobs:
      - {id: 1, name: benchmark c1, labels: [gb200], conclusion: success, started: true, copied: true}
      - {id: 2, name: benchmark c32, labels: [gb200], conclusion: success, started: true}
      - {id: 3, name: benchmark c72, labels: [gb200], conclusion: success, started: true, copied: true}
      - {id: 4, name: eval c80, labels: [gb200], conclusion: success, started: true, copied: true}
  - id: 40550986062
    kind: sweep
    head: c3f7b8160e95
    attempt: 1
    status: completed
    conclusion: success
    started: "2026-10-27T17:31:00Z"
    jobs:
      - {id: 5, name: benchmark c1, labels: [gb200], conclusion: success, started: true}
      - {id: 6, name: benchmark c32, labels: [gb200], conclusion: success, started: true}
      - {id: 7, name: benchmark c72, labels: [gb200], conclusion: success, started: true}
      - {id: 8, name: eval c80, labels: [gb200], conclusion: success, started: true}
records:
  - {action: start, time: "2026-10-27T00:24:00Z", head: 5e02a9c4d718}
  - {action: smoke, time: "2026-10-27T00:26:00Z", head: 5e02a9c4d718}
  - {action: rerun, time: "2026-10-27T01:50:00Z", head: 5e02a9c4d718, run: 40426139872, attempt: 1, cause: preempted}
  - {action: rerun, time: "2026-10-27T03:15:00Z", head: 5e02a9c4d718, run: 40426139872, attempt: 2, cause: preempted}
  - {action: rerun, time: "2026-10-27T05:05:00Z", head: 5e02a9c4d718, run: 40426139872, attempt: 3, cause: preempted}
  - {action: rerun, time: "2026-10-27T06:40:00Z", head: 5e02a9c4d718, run: 40426139872, attempt: 4, cause: preempted}
  - {action: rerun, time: "2026-10-27T08:30:00Z", head: 5e02a9c4d718, run: 40426139872, attempt: 5, cause: preempted}
  - {action: rerun, time: "2026-10-27T11:08:00Z", head: 5e02a9c4d718, run: 40426139872, attempt: 6, cause: preempted}
  - {action: rerun, time: "2026-10-27T13:20:00Z", head: 5e02a9c4d718, run: 40426139872, attempt: 7, cause: preempted}
  - {action: rerun, time: "2026-10-27T15:40:00Z", head: 5e02a9c4d718, run: 40426139872, attempt: 8, cause: preempted}
  - {action: changelog, time: "2026-10-27T17:28:00Z", head: 5e02a9c4d718}
  - {action: sweep, time: "2026-10-27T17:30:00Z", head: c3f7b8160e95}
reports:
  - {run: 40426139872, attempt: 9, status: passed}
  - {run: 40550986062, attempt: 1, status: running}
waivers: {now: "2026-10-27T20:21:00Z", author: Klaud-Cold, heads: [c3f7b8160e95], comments: []}
evidence:
  findings: []
  changelog: {file: inferencex-e2e/perf-changelog.yaml, has_entry: true}
  main: {sha: 9d41c07be2aa, conflicts: [inferencex-e2e/perf-changelog.yaml], changes_inputs: false}
  knobs:
    values:
      - {file: inferencex-e2e/recipes/minimaxm31flash-gb200.yaml, at: "line 31, mem-fraction-static", value: 0.85}
    obstacles: []
  sweep: {run: 40550986062, uncovered: [], findings: []}
