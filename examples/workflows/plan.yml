# Chooses the next image bumps and opens them. The workflow "Reconcile candidates" then drives each.
# It only shows its plan until the repository variable KLAUD_PLAN is "true".
# `klaud-policy init` wrote this file. After an edit, run `klaud-policy doctor`.
name: Plan candidates

on:
  # InferenceX's own planner runs at 17 minutes past, so this one sees what that has claimed.
  schedule:
    - cron: "47 */4 * * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: klaud-policy-plan
  cancel-in-progress: false

jobs:
  plan:
    name: Plan
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # The bot's secrets are kept in this environment, which only the default branch should be allowed to use.
    environment:
      name: klaud-policy
      deployment: false
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
          fetch-depth: 0

      - uses: ./.github/klaud-policy

      - name: Plan
        env:
          GITHUB_TOKEN: ${{ secrets.KLAUD_TOKEN }}
          KLAUD_DASHBOARD_API_KEY: ${{ secrets.DASH_API_KEY }}
          APPLY: ${{ vars.KLAUD_PLAN == 'true' }}
        run: |
          if [ -z "$GITHUB_TOKEN" ]; then
            echo "::notice::The secret KLAUD_TOKEN is not set, so nothing was planned."
            exit 0
          fi
          klaud-policy plan --apply="$APPLY" --save "$RUNNER_TEMP/fleet.json"

      # Once the bot may write, this keeps the table of candidates in one issue.
      - name: Report the status
        if: ${{ !cancelled() }}
        env:
          GITHUB_TOKEN: ${{ secrets.KLAUD_TOKEN }}
          KLAUD_DASHBOARD_API_KEY: ${{ secrets.DASH_API_KEY }}
          APPLY: ${{ vars.KLAUD_PLAN == 'true' || vars.KLAUD_APPLY == 'true' }}
        run: test -z "$GITHUB_TOKEN" || klaud-policy status --apply="$APPLY"

      # The snapshot holds no count of nodes, so anyone may read it.
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: always()
        with:
          name: fleet-${{ github.run_attempt }}
          path: ${{ runner.temp }}/fleet.json
          if-no-files-found: ignore
