# Keeps a compiled klaud-policy in the Actions cache. The events that start a check can read that cache
# but cannot write it. If the action finds a release archive, this workflow has nothing to do.
# `klaud-policy init` wrote this file. After an edit, run `klaud-policy doctor`.
name: Cache klaud-policy

on:
  push:
    branches: ["main"]
  workflow_dispatch:

permissions: {}

concurrency:
  group: klaud-policy-cache

jobs:
  cache:
    name: Cache the binary
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false

      - uses: ./.github/klaud-policy
