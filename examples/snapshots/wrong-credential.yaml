# Both runs are green and no point is worse, but the token is a person's and not the bot's.
# Nothing is done. With `actor: Klaud-Cold` the answer is ready.
version: 1
time: "2026-09-18T15:34:00Z"
repository: example/benchmarks
actor: maintainer
pull:
  number: 3268
  url: https://github.com/example/benchmarks/pull/3268
  state: open
  draft: true
  author: Klaud-Cold
  base: main
  branch: klaud/auto-71ac90be-3d52e8f6
  head: 99b06b5ce09f
  labels: [full-sweep-fail-fast]
candidate:
  id: 71ac90be-3d52e8f6
  file: configs/amd-master.yaml
  keys: [dsv41flash-fp4-mi325x-vllm-agentic-dspark]
  image: vllm/vllm-openai-rocm:nightly-dee37d89115db4c94a820a79a78a7828e141c910
commits:
  - sha: d84aefcdc172
    committer: Klaud-Cold
    subject: "chore: update the image of dsv41flash-fp4-mi325x-vllm-agentic-dspark"
    action: start
  - sha: 99b06b5ce09f
    committer: Klaud-Cold
    subject: "chore: add the perf-changelog entry for dsv41flash-fp4-mi325x-vllm-agentic-dspark"
    action: changelog
runs:
  - id: 35346379012
    kind: smoke
    head: d84aefcdc172
    attempt: 1
    status: completed
    conclusion: success
    started: "2026-09-18T12:44:00Z"
    jobs:
      - {id: 1, name: benchmark c1, labels: [mi325x], conclusion: success, started: true}
  - id: 35353314220
    kind: sweep
    head: 99b06b5ce09f
    attempt: 1
    status: completed
    conclusion: success
    started: "2026-09-18T14:00:00Z"
    jobs:
      - {id: 2, name: benchmark c1, labels: [mi325x], conclusion: success, started: true}
      - {id: 3, name: benchmark c2, labels: [mi325x], conclusion: success, started: true}
      - {id: 4, name: benchmark c4, labels: [mi325x], conclusion: success, started: true}
      - {id: 5, name: benchmark c8, labels: [mi325x], conclusion: success, started: true}
      - {id: 6, name: benchmark c16, labels: [mi325x], conclusion: success, started: true}
      - {id: 7, name: benchmark c32, labels: [mi325x], conclusion: success, started: true}
records:
  - {action: start, time: "2026-09-18T12:43:00Z", head: d84aefcdc172}
  - {action: smoke, time: "2026-09-18T12:44:00Z", head: d84aefcdc172}
  - {action: changelog, time: "2026-09-18T13:58:00Z", head: d84aefcdc172}
  - {action: sweep, time: "2026-09-18T13:59:00Z", head: 99b06b5ce09f}
reports: [{run: 35346379012, attempt: 1, status: passed}]
waivers: {now: "2026-09-18T15:34:00Z", author: Klaud-Cold, heads: [99b06b5ce09f], comments: []}
evidence:
  findings: []
  changelog: {file: perf-changelog.yaml, has_entry: true}
  main: {sha: 9d41c07be2aa, conflicts: [], changes_inputs: false}
  knobs:
    values:
      - {file: recipes/dsv41flash-mi325x.yaml, at: "line 31, gpu-memory-utilization", value: 0.9}
    obstacles: []
  sweep: {run: 35353314220, uncovered: [], findings: []}
results:
  points:
    - &point
      model: dsv41flash
      hardware: mi325x
      framework: vllm
      precision: fp4
      spec_decoding: dspark
      multinode: false
      prefill: {workers: 1, tp: 8, ep: 1, pp: 1, dcp: 1, pcp: 1, dp_attention: false}
      scenario: agentic-coding
      isl: 0
      osl: 0
      offload: false
      curve: dsv41flash mi325x vllm AgentX TP8
      configs: [dsv41flash-fp4-mi325x-vllm-agentic-dspark]
      ambiguous: false
      conc: 1
      label: dsv41flash mi325x vllm AgentX TP8 c1
      baseline: {failed: false, metrics: {output_tps: 15.39, mean_ttft_ms: 1143.13, mean_tpot_ms: 4.71}}
      result: {failed: false, metrics: {output_tps: 15.72, mean_ttft_ms: 1075.34, mean_tpot_ms: 4.53}}
    - <<: *point
      conc: 2
      label: dsv41flash mi325x vllm AgentX TP8 c2
      baseline: {failed: false, metrics: {output_tps: 18.06, mean_ttft_ms: 890.28, mean_tpot_ms: 5.11}}
      result: {failed: false, metrics: {output_tps: 18.62, mean_ttft_ms: 923.26, mean_tpot_ms: 4.95}}
    - <<: *point
      conc: 4
      label: dsv41flash mi325x vllm AgentX TP8 c4
      baseline: {failed: false, metrics: {output_tps: 24.34, mean_ttft_ms: 912.28, mean_tpot_ms: 5.65}}
      result: {failed: false, metrics: {output_tps: 24.18, mean_ttft_ms: 833.58, mean_tpot_ms: 5.24}}
    - <<: *point
      conc: 8
      label: dsv41flash mi325x vllm AgentX TP8 c8
      baseline: {failed: false, metrics: {output_tps: 43.96, mean_ttft_ms: 836.1, mean_tpot_ms: 7.18}}
      result: {failed: false, metrics: {output_tps: 44.53, mean_ttft_ms: 891.27, mean_tpot_ms: 6.77}}
    - <<: *point
      conc: 16
      label: dsv41flash mi325x vllm AgentX TP8 c16
      baseline: {failed: false, metrics: {output_tps: 69.76, mean_ttft_ms: 1250.1, mean_tpot_ms: 12.97}}
      result: {failed: false, metrics: {output_tps: 70.38, mean_ttft_ms: 1167.13, mean_tpot_ms: 12.21}}
    - <<: *point
      conc: 32
      label: dsv41flash mi325x vllm AgentX TP8 c32
      baseline: {failed: false, metrics: {output_tps: 103.09, mean_ttft_ms: 1460.34, mean_tpot_ms: 23.4}}
      result: {failed: false, metrics: {output_tps: 104.51, mean_ttft_ms: 1539.16, mean_tpot_ms: 23.01}}
  evals: []
  problems: []
