# A person's pull request, with a title and a body in English alone. That is a matter for `check`,
# whose rules text/bilingual-title and text/bilingual-body fail it. The lifecycle leaves it alone.
version: 1
time: "2026-08-03T02:10:00Z"
repository: example/benchmarks
actor: Klaud-Cold
pull:
  number: 2458
  url: https://github.com/example/benchmarks/pull/2458
  state: open
  draft: false
  author: contributor
  base: main
  branch: minimaxm3-agentx
  head: 100b98b4e7c2
  labels: [full-sweep-fail-fast]
commits:
  - sha: 100b98b4e7c2
    committer: contributor
    subject: "perf(agentx): refresh MI355X MiniMax M3"
runs: []
records: []
reports: []
waivers: {now: "2026-08-03T02:10:00Z", author: contributor, heads: [100b98b4e7c2], comments: []}
