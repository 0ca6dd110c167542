notify:
  accounts: ["github-actions[bot]"]
  markers:
    reminder: recipe-reminder
    run-links: inferencex-unofficial-run-visualizer
  old_starts:
    run-links: see unofficial run visualizer at
  triggers: []
  reminder_paths: ['(^|/)configs/[^/]*-master\.yaml$', '(^|/)perf-changelog\.yaml$', '^(inferencex-e2e/)?benchmarks/']
  links:
    url: https://inferencex.semianalysis.com
    pages:
      - {kind: performance, page: inference}
      - {kind: accuracy, page: evaluation}
      - {kind: video, page: vgx, jobs: '^[^/]*\bvideo'}

rules:
  notices/reminder: {severity: notice}
  notices/run-links: {severity: notice}
  notices/sign-off: {severity: notice}
