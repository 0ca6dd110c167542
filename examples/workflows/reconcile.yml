# Drives image-bump candidates: when one of their runs ends, when a person acts, and on a schedule.
# Copy it to .github/workflows/ and put a copy of klaud-policy at .github/klaud-policy/.
# It writes nothing until the repository variable KLAUD_APPLY is "true": docs/operating.md says how to get there.
name: Reconcile candidates

on:
  workflow_run:
    # The name: of e2e-tests.yml and of run-sweep.yml.
    workflows: [End-to-End Tests, Run Sweep]
    types: [completed]
  # This runs from the default branch's copy of this file, and no step checks out the pull request's code.
  pull_request_target:
    types: [opened, labeled, closed, synchronize]
  issue_comment:
    types: [created]
  # No event ends a wait for a retry or for a full cluster, and the shortest wait is 15 minutes.
  # This also catches missed events, expired leases, hung jobs and runs that get no GPU.
  schedule:
    - cron: "8,23,38,53 * * * *"
  workflow_dispatch:

permissions: {}

jobs:
  # A smoke run names no pull request, so every event starts with a dry run over all candidates.
  survey:
    if: >-
      (github.event_name != 'workflow_run' || github.event.workflow_run.conclusion != 'skipped') &&
      (github.event_name != 'issue_comment' || contains(github.event.comment.body, '/klaud')) &&
      (github.event_name != 'pull_request_target' || (
      github.event.pull_request.head.repo.full_name == github.repository && (
      startsWith(github.head_ref, 'klaud/auto-') || contains(github.event.pull_request.labels.*.name, 'klaud-adopt'))))
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    outputs:
      pulls: ${{ steps.survey.outputs.pulls }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.repository.default_branch }}
          fetch-depth: 0
          persist-credentials: false

      - uses: ./.github/klaud-policy

      - name: Find the candidates with something to do
        id: survey
        env:
          GITHUB_TOKEN: ${{ secrets.KLAUD_TOKEN }}
          KLAUD_DASHBOARD_API_KEY: ${{ secrets.DASH_API_KEY }}
          # The event's own pull request is added: once closed, an adopted one is no longer listed.
          PR: ${{ github.event.pull_request.number }}
        run: |
          # A candidate that cannot be observed gets a job too, and fails there by itself.
          klaud-policy reconcile --all --format json > survey.json || test -s survey.json
          jq -r '.pulls[] | .number as $n | .decisions[] | "- #\($n): `\(.action)` by `\(.rule)`"' survey.json >> "$GITHUB_STEP_SUMMARY"
          due='.pulls[] | select(.error or any(.decisions[]; .steps != [] and .withheld == null)) | .number'
          echo "pulls=$(jq -c --argjson event "[$PR]" "[$due] + \$event | unique" survey.json)" >> "$GITHUB_OUTPUT"

  reconcile:
    needs: survey
    if: vars.KLAUD_APPLY == 'true' && needs.survey.outputs.pulls != '[]'
    strategy:
      fail-fast: false
      matrix:
        pr: ${{ fromJSON(needs.survey.outputs.pulls) }}
    # A newcomer replaces a pending job, which loses nothing: each reads the pull request afresh.
    concurrency:
      group: klaud-policy-reconcile-${{ matrix.pr }}
      cancel-in-progress: false
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write # for status labels
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.repository.default_branch }}
          fetch-depth: 0
          persist-credentials: false

      - uses: ./.github/klaud-policy

      - name: Reconcile
        env:
          GITHUB_TOKEN: ${{ secrets.KLAUD_TOKEN }}
          KLAUD_DASHBOARD_API_KEY: ${{ secrets.DASH_API_KEY }}
          # A label that is set with the workflow's own token starts no workflow.
          KLAUD_STATUS_TOKEN: ${{ github.token }}
          PR: ${{ matrix.pr }}
        run: klaud-policy reconcile --pr "$PR" --apply --journal "$RUNNER_TEMP/journal"

      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: journal-${{ matrix.pr }}-${{ github.run_attempt }}
          path: ${{ runner.temp }}/journal
          if-no-files-found: ignore
