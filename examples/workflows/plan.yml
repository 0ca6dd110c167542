# Chooses the next image bumps, and opens them. reconcile.yml then drives each.
# Copy it to .github/workflows/ and put a copy of klaud-policy at .github/klaud-policy/.
# It only shows its plan until the repository variable KLAUD_PLAN is "true".
name: Plan candidates

on:
  # Upstream's planner runs at 17 minutes past, so this one sees what that has claimed.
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
    environment: klaud-policy
    permissions:
      contents: read # to check out the configs; the bot's own token does all else
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          ref: ${{ github.event.repository.default_branch }}
          fetch-depth: 0
          persist-credentials: false

      - uses: ./.github/klaud-policy

      - name: Plan
        env:
          GITHUB_TOKEN: ${{ secrets.KLAUD_TOKEN }}
          KLAUD_DASHBOARD_API_KEY: ${{ secrets.DASH_API_KEY }}
          APPLY: ${{ vars.KLAUD_PLAN == 'true' }}
        run: klaud-policy plan --apply="$APPLY" --save "$RUNNER_TEMP/fleet.json"

      # The snapshot holds no count of nodes, so anyone may read it.
      - uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        if: always()
        with:
          name: fleet-${{ github.run_attempt }}
          path: ${{ runner.temp }}/fleet.json
          if-no-files-found: ignore
