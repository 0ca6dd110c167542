lifecycle:
  bot: Klaud-Cold
  other_committers: ["github-actions[bot]"]
  actions:
    [adopt, wait, smoke, changelog, sweep, ready, retry, rerun, cancel, repair, sync, block, escalate, stop, defer, abort]

  labels:
    adopt: klaud-adopt
    abort: klaud-abort
    handoff: klaud-handoff
    sweep: full-sweep-fail-fast
    status:
      working: klaud-in-progress
      parked: klaud-parked
      validated: klaud-finished
      blocked: klaud-error
      escalated: klaud-error
      uncertain: klaud-error
      readiness-blocked: klaud-infra
      capacity-deferred: klaud-infra
      aborted: ""

  retries: {per_head: 2, unknown: 1}
  preempted: {max_attempts: 10}
  starved: {after_hours: 48, max_in_a_row: 2}
  sync: {max_voided_sweeps: 3}
  launch: {grace_minutes: 15, max_tries: 3}
  lease_minutes: 20
  escalate_classes: [host-oom, incompatible]

  repair:
    directions: {gpu-oom: down, kv-cache-too-small: up}
    grid: 0.05
    least_move: 0.03
    lowest: 0.05
    highest: 0.95
    max_steps: 2
    max_total: 5

  branches:
    candidate: klaud/auto-
    claim: klaud/claim-
    lease: klaud/lease-
    legacy: [klaude/auto-]

  hosted_runners: [ubuntu-, macos-, windows-]
  timeout_annotation: exceeded the maximum execution time
  artifacts: {server_logs: server_logs_, job_events: job_events}
  skip_sweep: "[skip-sweep]"
  sweep_workflow: run-sweep.yml
  smoke:
    workflow: e2e-tests.yml
    key_prefix: klaud-policy
    inputs:
      ref: "{head}"
      test-name: "{run_key}"
      generate-cli-command: test-config --config-files {file} --config-keys {keys} --smoke
      fail-fast: "true"
      klaud-run: "true"
      agentx-fast: "true"

  changelog_description: Update the image from {old_version} to {version}.
  commits:
    start: "chore: update the image of {keys}"
    repair: "fix: move the memory knob of {keys}"
    changelog: "chore: add the perf-changelog entry for {keys}"
    sync: Merge {base} into {branch}

  upstream_outcomes:
    validated: {action: ready, outcome: validated}
    handoff: {action: none, outcome: handoff}
    aborted: &aborted {action: abort, outcome: aborted}
    closed-by-maintainer: *aborted
    capacity-deferred: &deferred {action: defer, outcome: capacity-deferred}
    no-capacity: *deferred
    readiness-blocked: &unready {action: stop, outcome: readiness-blocked}
    missing-assets: *unready
    uncertain: &stopped {action: stop, outcome: uncertain}
    inconclusive: *stopped
    unexpected-error: *stopped
    no-outcome: *stopped
    failed: *stopped
    incompatible: *stopped
    duplicate: *stopped
    already-updated: *stopped
    retired: *stopped

rules:
  lifecycle/abort: {severity: error}
  lifecycle/accuracy: {severity: error}
  lifecycle/adopt: {severity: error}
  lifecycle/changelog: {severity: error}
  lifecycle/check-fails: {severity: error}
  lifecycle/conflict: {severity: error}
  lifecycle/coverage: {severity: error}
  lifecycle/evidence-expired: {severity: error}
  lifecycle/finish-cleanup: {severity: error}
  lifecycle/finished: {severity: error}
  lifecycle/gpu-hours-spent: {severity: error}
  lifecycle/handoff: {severity: error}
  lifecycle/infra-persists: {severity: error}
  lifecycle/job-hung: {severity: error}
  lifecycle/launch-lost: {severity: error}
  lifecycle/needs-a-person: {severity: error}
  lifecycle/no-capacity: {severity: error}
  lifecycle/no-memory-step: {severity: error}
  lifecycle/not-ours: {severity: error}
  lifecycle/paused: {severity: error}
  lifecycle/preemption-persists: {severity: error}
  lifecycle/pushed-repair: {severity: error}
  lifecycle/queue-timeout: {severity: error}
  lifecycle/readiness: {severity: error}
  lifecycle/ready: {severity: error}
  lifecycle/refused: {severity: error}
  lifecycle/regression: {severity: error}
  lifecycle/repair-memory: {severity: error}
  lifecycle/repairs-spent: {severity: error}
  lifecycle/rerun-preempted: {severity: error}
  lifecycle/rerun-starved: {severity: error}
  lifecycle/retry-infra: {severity: error}
  lifecycle/retry-unknown: {severity: error}
  lifecycle/retry-wait: {severity: error}
  lifecycle/run-live: {severity: error}
  lifecycle/smoke: {severity: error}
  lifecycle/starvation-persists: {severity: error}
  lifecycle/sweep: {severity: error}
  lifecycle/sweeps-voided: {severity: error}
  lifecycle/sync: {severity: error}
  lifecycle/unknown-persists: {severity: error}
  lifecycle/wrong-account: {severity: error}
