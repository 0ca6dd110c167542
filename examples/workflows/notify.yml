# Posts the notices: the contributor reminder, the run links, the sign-off verdict and your overlay's own.
# Until the repository variable KLAUD_NOTIFY is "true", it runs only by hand, and only shows what it would write.
# `klaud-policy init` wrote this file. After an edit, run `klaud-policy doctor`.
name: Policy notices

# These events use the default branch's copy of this file, and no step checks out or runs a pull request's code.
# pull_request_review would use the pull request's copy, so a review is seen at the next of these events.
on: # zizmor: ignore[dangerous-triggers]
  pull_request_target:
    types: [opened, reopened, synchronize, edited, labeled, unlabeled, ready_for_review, review_requested]
  issue_comment:
    types: [created, edited, deleted]
  workflow_run:
    # The name: of each workflow that runs sweeps.
    workflows: ["End-to-End Tests", "Run Sweep"]
    types: [completed]
  workflow_dispatch:
    inputs:
      pr:
        description: The pull request to look at again
        type: number
        required: true

permissions: {}

# Runs may overlap, and a job that a concurrency group cancelled would show as a failure on the pull request.
jobs: # zizmor: ignore[concurrency-limits]
  notify:
    name: Notify
    if: >-
      (vars.KLAUD_NOTIFY == 'true' || github.event_name == 'workflow_dispatch') &&
      (github.event_name != 'workflow_run' || (github.event.workflow_run.conclusion != 'skipped' && (
      github.event.workflow_run.event == 'pull_request' ||
      startsWith(github.event.workflow_run.display_title, 'e2e Test - External PR #')))) &&
      (github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && github.event.issue.state == 'open' && github.event.comment.user.type != 'Bot'))
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read # sweeps and their jobs
      contents: read
      pull-requests: write # comments, labels and review requests
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false

      - uses: ./.github/klaud-policy

      # The merge helper gives up on any failed job, and a missing comment is no reason to stop a merge.
      - name: Post the notices
        continue-on-error: true
        env:
          GITHUB_TOKEN: ${{ github.token }}
          PR: ${{ inputs.pr }}
          APPLY: ${{ vars.KLAUD_NOTIFY == 'true' }}
        run: klaud-policy notify ${PR:+--pr "$PR"} --apply="$APPLY"
