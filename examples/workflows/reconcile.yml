# Drives image-bump candidates: when one of their runs ends, when a person acts, and on a schedule.
# It writes nothing until the repository variable KLAUD_APPLY is "true".
# `klaud-policy init` wrote this file. After an edit, run `klaud-policy doctor`.
name: Reconcile candidates

# These events use the default branch's copy of this file, and no step checks out or runs a pull request's code.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    # The name: of the workflows for smoke runs and for sweeps.
    workflows: ["End-to-End Tests", "Run Sweep"]
    types: [completed]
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

# The survey only reads, so surveys may overlap. The jobs that write have a group for each pull request.
jobs: # zizmor: ignore[concurrency-limits]
  # A smoke run names no pull request, so every event starts with a dry run over all candidates.
  # That spends the bot's API calls, so other people's sweeps and strangers' comments are left to the schedule.
  survey:
    name: Survey
    if: >-
      (github.event_name != 'workflow_run' || (github.event.workflow_run.conclusion != 'skipped' && (
      github.event.workflow_run.event != 'pull_request' || (
      github.event.workflow_run.head_repository.full_name == github.repository &&
      startsWith(github.event.workflow_run.head_branch, 'klaud/auto-'))))) &&
      (github.event_name != 'issue_comment' || (
      github.event.issue.pull_request && contains(github.event.comment.body, '/klaud') && (
      github.event.comment.author_association == 'OWNER' || github.event.comment.author_association == 'MEMBER' ||
      github.event.comment.author_association == 'COLLABORATOR'))) &&
      (github.event_name != 'pull_request_target' || (
      github.event.pull_request.head.repo.full_name == github.repository && (
      startsWith(github.head_ref, 'klaud/auto-') || contains(github.event.pull_request.labels.*.name, 'klaud-adopt'))))
    runs-on: ubuntu-latest
    timeout-minutes: 15
    # The bot's secrets are kept in this environment, which only the default branch should be allowed to use.
    environment:
      name: klaud-policy
      deployment: false
    permissions:
      contents: read
    outputs:
      pulls: ${{ steps.survey.outputs.pulls || '[]' }}
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
          fetch-depth: 0

      - uses: ./.github/klaud-policy

      # A pull request shows the jobs that its events start, and the merge helper gives up on any that fails.
      # A fault that lasts fails the next scheduled run instead.
      - name: Find the candidates with something to do
        id: survey
        continue-on-error: ${{ github.event_name == 'pull_request_target' }}
        env:
          GITHUB_TOKEN: ${{ secrets.KLAUD_TOKEN }}
          KLAUD_DASHBOARD_API_KEY: ${{ secrets.DASH_API_KEY }}
          # The event's own pull request is added: once closed, an adopted one is no longer listed.
          PR: ${{ github.event.pull_request.number }}
        run: |
          if [ -z "$GITHUB_TOKEN" ]; then
            echo "::notice::The secret KLAUD_TOKEN is not set, so no candidate was looked at."
            exit 0
          fi
          # A candidate that cannot be observed gets a job too, and fails there by itself.
          klaud-policy reconcile --all --format json > survey.json || test -s survey.json
          jq -r '.pulls[] | .number as $n | .decisions[] | "- #\($n): `\(.action)` by `\(.rule)`"' survey.json >> "$GITHUB_STEP_SUMMARY"
          due='.pulls[] | select(.error or any(.decisions[]; .steps != [] and .withheld == null)) | .number'
          echo "pulls=$(jq -c --argjson event "[$PR]" "[$due] + \$event | unique" survey.json)" >> "$GITHUB_OUTPUT"

  reconcile:
    name: Reconcile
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
    # The bot's secrets are kept in this environment, which only the default branch should be allowed to use.
    environment:
      name: klaud-policy
      deployment: false
    permissions:
      contents: read
      pull-requests: write # for status labels
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
          fetch-depth: 0

      - uses: ./.github/klaud-policy

      - name: Reconcile
        continue-on-error: ${{ github.event_name == 'pull_request_target' }}
        env:
          GITHUB_TOKEN: ${{ secrets.KLAUD_TOKEN }}
          KLAUD_DASHBOARD_API_KEY: ${{ secrets.DASH_API_KEY }}
          # A label that is set with the workflow's own token starts no workflow.
          KLAUD_STATUS_TOKEN: ${{ github.token }}
          PR: ${{ matrix.pr }}
        run: klaud-policy reconcile --pr "$PR" --apply --journal "$RUNNER_TEMP/journal"

      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: always()
        with:
          name: journal-${{ matrix.pr }}-${{ github.run_attempt }}
          path: ${{ runner.temp }}/journal
          if-no-files-found: ignore
