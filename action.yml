name: Set up klaud-policy
description: Puts klaud-policy on PATH, built from this action's own source and cached by its content.

runs:
  using: composite
  steps:
    # hashFiles() sees only the workspace, and an action may be outside it.
    - id: source
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        hash=$(find go.mod go.sum cmd engine internal policy schema -type f -print0 | LC_ALL=C sort -z | xargs -0 shasum -a 256 | shasum -a 256)
        echo "hash=${hash%% *}" >>"$GITHUB_OUTPUT"
        echo "go=$(awk '$1 == "go" { split($2, part, "."); print part[1] "." part[2] }' go.mod)" >>"$GITHUB_OUTPUT"

    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/klaud-policy-bin
        key: klaud-policy-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}

    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/setup-go@v6
      with:
        go-version: ${{ steps.source.outputs.go }}
        cache: false

    # A vendored copy would be stamped with the commit of the repository around it.
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: CGO_ENABLED=0 go build -trimpath -buildvcs=false -o "$RUNNER_TEMP/klaud-policy-bin/" ./cmd/klaud-policy

    # Saved now and not after the job, which may fail, or have run other code by then.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/klaud-policy-bin
        key: ${{ steps.cache.outputs.cache-primary-key }}

    - shell: bash
      run: echo "$RUNNER_TEMP/klaud-policy-bin" >>"$GITHUB_PATH"
