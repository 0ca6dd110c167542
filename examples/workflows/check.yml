# Sets the commit status "klaud-policy" on pull requests and merge groups. Require that status, not a job.
# `klaud-policy init` wrote this file. After an edit, run `klaud-policy doctor`.
name: Policy check

# Unlike pull_request, these events also come for forks and conflicts, and use the default branch's copy
# of this file. Their token can write, which is safe because no step checks out or runs a pull request's code.
on: # zizmor: ignore[dangerous-triggers]
  pull_request_target:
    types: [opened, reopened, synchronize, edited, labeled, unlabeled, ready_for_review, converted_to_draft]
  issue_comment:
    types: [created, edited, deleted]
  workflow_run:
    # The name: of each workflow that runs sweeps. A wrong name leaves statuses pending.
    workflows: ["End-to-End Tests", "Run Sweep"]
    types: [in_progress, completed]
  merge_group:
  workflow_dispatch:
    inputs:
      pr:
        description: The pull request to check again
        type: number
        required: true

permissions: {}

# There is no concurrency group, because a cancelled job would show as a failure on the pull request.
# Each run makes sure that its verdict is still current once written, so runs may overlap.
jobs: # zizmor: ignore[concurrency-limits]
  # A push or a label also starts the sweep workflow when there is nothing to benchmark. The end of such
  # a run needs no check, unless the last check is waiting for it.
  ended:
    name: Look for results or a pending status
    if: github.event.workflow_run.event == 'pull_request' && github.event.action == 'completed' && github.event.workflow_run.run_attempt == 1
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: read # whether the run has artifacts
      pull-requests: read # the present head, which may be newer than the run's
      statuses: read # the head's status
    outputs:
      idle: ${{ steps.look.outputs.idle }}
    steps:
      - name: Ask GitHub
        id: look
        shell: bash
        env:
          GITHUB_TOKEN: ${{ github.token }}
          RUN: ${{ github.event.workflow_run.id }}
          CONCLUSION: ${{ github.event.workflow_run.conclusion }}
          SOURCE: ${{ github.event.workflow_run.head_repository.owner.login }}:${{ github.event.workflow_run.head_branch }}
        # If anything cannot be read, the check runs.
        run: |
          ask() {
            curl --get --fail --silent --show-error --retry 2 --max-time 30 --header "Authorization: Bearer $GITHUB_TOKEN" \
              "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$1" "${@:2}"
          }
          if { [ "$CONCLUSION" = skipped ] || [ "$(ask "actions/runs/$RUN/artifacts?per_page=1" | jq .total_count)" = 0 ]; } &&
            head=$(ask pulls --data-urlencode "head=$SOURCE" | jq --exit-status --raw-output '.[0].head.sha') &&
            [ "$(ask "commits/$head/status?per_page=100" | jq 'all(.statuses[]; .context != "klaud-policy" or .state != "pending")')" = true ]; then
            echo "idle=true" >>"$GITHUB_OUTPUT"
          fi

  # A job called klaud-policy would become part of the required check.
  evaluate:
    name: evaluate
    needs: ended
    # The push or label that starts a sweep starts a check too. So the start of a run matters only if
    # it is a rerun or a fork's sweep, and a comment only if it holds a command or a sign-off, or held one before an edit.
    if: >-
      !cancelled() &&
      (github.event_name != 'workflow_run' ||
      startsWith(github.event.workflow_run.display_title, 'e2e Test - External PR #') ||
      (github.event.workflow_run.event == 'pull_request' && (
      (github.event.action == 'in_progress' && github.event.workflow_run.run_attempt > 1) ||
      (github.event.action == 'completed' && needs.ended.outputs.idle != 'true')))) &&
      (github.event_name != 'issue_comment' || (
      github.event.issue.pull_request && github.event.issue.state == 'open' && (
      contains(github.event.comment.body, '/klaud') || contains(github.event.changes.body.from, '/klaud') ||
      contains(github.event.comment.body, '/use') || contains(github.event.changes.body.from, '/use') ||
      contains(github.event.comment.body, '/reuse-sweep-run') || contains(github.event.changes.body.from, '/reuse-sweep-run') ||
      contains(github.event.comment.body, 'As a PR reviewer and CODEOWNER') || contains(github.event.changes.body.from, 'As a PR reviewer and CODEOWNER'))))
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read # sweeps and their results
      contents: read
      pull-requests: read # text, labels and comments
      statuses: write # the verdict
    steps:
      # The default branch for every event: a merge group's commit holds the pull request's code.
      # klaud-policy fetches the commits that it judges, and only reads them.
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false

      - uses: ./.github/klaud-policy

      # Findings fail the status, not the job. A failed job would stay red after a waiver.
      - name: Set the status
        env:
          GITHUB_TOKEN: ${{ github.token }}
          PR: ${{ inputs.pr }}
        run: klaud-policy check --status ${PR:+--pr "$PR"} || test $? -eq 1
