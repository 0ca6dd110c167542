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
    environment:
      name: klaud-policy
      deployment: false
    permissions:
      contents: read # to check out the configs; the bot's own token does all else
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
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
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: always()
        with:
          name: fleet-${{ github.run_attempt }}
          path: ${{ runner.temp }}/fleet.json
          if-no-files-found: ignore
