# Sets the commit status "klaud-policy" on pull requests and merge groups.
# Copy it to .github/workflows/ and put a copy of klaud-policy at .github/klaud-policy/.
# Then require the status, not this job: docs/github.md says how.
name: Policy check

on:
  # Unlike pull_request, this runs for forks and conflicts, and from the default branch's copy
  # of this file. Its token can write, so no step may check out or run the pull request's code.
  pull_request_target:
    types: [opened, reopened, synchronize, edited, labeled, unlabeled, ready_for_review, converted_to_draft]
  issue_comment:
    types: [created, edited, deleted]
  workflow_run:
    # The name: of run-sweep.yml, and of e2e-tests.yml, which sweeps forks.
    # A rerun sends in_progress but not requested.
    workflows: [Run Sweep, End-to-End Tests]
    types: [requested, in_progress, completed]
  merge_group:
  workflow_dispatch:
    inputs:
      pr:
        description: The pull request to check again
        type: number
        required: true

permissions: {}

# There is no concurrency group. Each run reads the live pull request and makes sure that its
# verdict is still current once written, so runs may overlap and end in any order.
jobs:
  # A job called klaud-policy would become part of the required check.
  evaluate:
    if: >-
      (github.event_name != 'workflow_run' || github.event.workflow_run.event == 'pull_request' ||
      contains(github.event.workflow_run.display_title, 'External PR #')) &&
      (github.event_name != 'issue_comment' || (
      github.event.issue.pull_request && github.event.issue.state == 'open' && (
      contains(github.event.comment.body, '/klaud') || contains(github.event.changes.body.from, '/klaud') ||
      contains(github.event.comment.body, '/use') || contains(github.event.changes.body.from, '/use') ||
      contains(github.event.comment.body, '/reuse') || contains(github.event.changes.body.from, '/reuse'))))
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read # sweeps and their results
      contents: read
      pull-requests: read
      statuses: write
    steps:
      # The default branch for every event: a merge group's commit holds the pull request's code.
      # klaud-policy fetches the commits that it judges, and only reads them.
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false

      - uses: ./.github/klaud-policy

      # Findings are the status's business. A failed job would stay red after a waiver.
      - name: Set the status
        env:
          GITHUB_TOKEN: ${{ github.token }}
          PR: ${{ inputs.pr }}
        run: klaud-policy check --status ${PR:+--pr "$PR"} || test $? -eq 1
