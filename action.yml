name: Set up klaud-policy
description: Puts klaud-policy on PATH. It takes a release archive or a cached binary, and compiles only if it finds neither.

inputs:
  sha256:
    description: >-
      The SHA-256 that the release archive for this runner must have. Without it, the archive is
      verified against the SHA256SUMS of its own release.
    required: false
    default: ""

runs:
  using: composite
  steps:
    - name: Download the release of this commit
      id: release
      shell: bash
      # In a composite action these two contexts have a value in env, but not in run.
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
        ARCHIVE_SHA256: ${{ inputs.sha256 }}
      run: |
        if bash "$GITHUB_ACTION_PATH/scripts/fetch-release.sh" "$RUNNER_TEMP/klaud-policy-bin"; then
          echo "found=true" >>"$GITHUB_OUTPUT"
        fi

    # hashFiles() sees only the workspace, and an action may be outside it.
    - name: Hash the source
      id: source
      if: steps.release.outputs.found != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        if command -v sha256sum >/dev/null; then sum=(sha256sum); else sum=(shasum -a 256); fi
        hash=$(find go.mod go.sum cmd engine internal policy schema -type f -print0 | LC_ALL=C sort -z | xargs -0 "${sum[@]}" | "${sum[@]}")
        echo "hash=${hash%% *}" >>"$GITHUB_OUTPUT"
        echo "go=$(awk '$1 == "go" { split($2, part, "."); print part[1] "." part[2] }' go.mod)" >>"$GITHUB_OUTPUT"

    - name: Restore the binary from the cache
      id: cache
      if: steps.release.outputs.found != 'true'
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/klaud-policy-bin
        key: klaud-policy-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}

    - name: Set up Go
      if: steps.release.outputs.found != 'true' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/setup-go@924ae3a1cded613372ab5595356fb5720e22ba16 # v6.5.0
      with:
        go-version: ${{ steps.source.outputs.go }}
        cache: false

    # Without -buildvcs=false, a vendored copy would be stamped with the commit of the repository around it.
    - name: Compile
      id: compile
      if: steps.release.outputs.found != 'true' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        echo "There is no release archive and no cached binary, so klaud-policy is compiled. This takes minutes."
        CGO_ENABLED=0 GOWORK=off go build -trimpath -buildvcs=false -o "$RUNNER_TEMP/klaud-policy-bin/" ./cmd/klaud-policy

    # Only these events may write the cache that all runs read. It is saved now and not after the
    # job, which may fail, or may have run other code by then.
    - name: Save the binary to the cache
      if: >-
        steps.compile.outcome == 'success' &&
        (github.event_name == 'push' || github.event_name == 'schedule' || github.event_name == 'workflow_dispatch')
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/klaud-policy-bin
        key: ${{ steps.cache.outputs.cache-primary-key }}

    # Changing PATH is what this action is for, and no event's data is in the directory's name.
    - name: Put the binary on PATH
      shell: bash
      run: echo "$RUNNER_TEMP/klaud-policy-bin" >>"$GITHUB_PATH" # zizmor: ignore[github-env]
