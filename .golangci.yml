version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    # A folder of engine/internal imports only from the rows above it in docs/development.md. Tests may import anything.
    depguard:
      rules:
        base:
          files: ["**/engine/internal/base/**", "!$test"]
          deny:
            - &model {pkg: github.com/klaud-policy/klaud-policy/engine/internal/model, desc: imports only lead to the rows above}
            - &policy {pkg: github.com/klaud-policy/klaud-policy/engine/internal/policy, desc: imports only lead to the rows above}
            - &client {pkg: github.com/klaud-policy/klaud-policy/engine/internal/client, desc: imports only lead to the rows above}
            - &project {pkg: github.com/klaud-policy/klaud-policy/engine/internal/project, desc: imports only lead to the rows above}
            - &render {pkg: github.com/klaud-policy/klaud-policy/engine/internal/render, desc: imports only lead to the rows above}
            - &observe {pkg: github.com/klaud-policy/klaud-policy/engine/internal/observe, desc: imports only lead to the rows above}
            - &decide {pkg: github.com/klaud-policy/klaud-policy/engine/internal/decide, desc: imports only lead to the rows above}
            - &act {pkg: github.com/klaud-policy/klaud-policy/engine/internal/act, desc: imports only lead to the rows above}
            - &flow {pkg: github.com/klaud-policy/klaud-policy/engine/internal/flow, desc: imports only lead to the rows above}
            - &sim {pkg: github.com/klaud-policy/klaud-policy/engine/internal/sim, desc: imports only lead to the rows above}
            - &tools {pkg: github.com/klaud-policy/klaud-policy/engine/internal/tools, desc: imports only lead to the rows above}
        model:
          files: ["**/engine/internal/model/**", "!$test"]
          deny: [*policy, *client, *project, *render, *observe, *decide, *act, *flow, *sim, *tools]
        policy:
          files: ["**/engine/internal/policy/**", "!$test"]
          deny: [*client, *project, *render, *observe, *decide, *act, *flow, *sim, *tools]
        client:
          files: ["**/engine/internal/client/**", "!$test"]
          deny: [*project, *render, *observe, *decide, *act, *flow, *sim, *tools]
        project:
          files: ["**/engine/internal/project/**", "!$test"]
          deny: [*render, *observe, *decide, *act, *flow, *sim, *tools]
        render:
          files: ["**/engine/internal/render/**", "!$test"]
          deny: [*observe, *decide, *act, *flow, *sim, *tools]
        observe:
          files: ["**/engine/internal/observe/**", "!$test"]
          deny: [*decide, *act, *flow, *sim, *tools]
        decide:
          files: ["**/engine/internal/decide/**", "!$test"]
          deny: [*client, *observe, *act, *flow, *sim, *tools]
        act:
          files: ["**/engine/internal/act/**", "!$test"]
          deny: [*observe, *decide, *flow, *sim, *tools]
        flow:
          files: ["**/engine/internal/flow/**", "!$test"]
          deny: [*sim, *tools]
        sim:
          files: ["**/engine/internal/sim/**", "!$test"]
          deny: [*tools]
    gocognit:
      min-complexity: 25
    errcheck:
      # These write to a terminal or to memory, or close something that was only read.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (io.Closer).Close
        - (io.ReadCloser).Close
        - (*os.File).Close
        - (*os.Root).Close

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/klaud-policy/klaud-policy

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
