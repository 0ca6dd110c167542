pull:
  use_commands: [/use, /reuse-sweep-run]
  use_permissions: [admin, write]
  # A job that is stopped half way uploads a row with errors that are not the change's fault.
  ignored_when_cancelled: [results/no-measurement, results/request-errors]

rules:
  pull/conflict: {severity: warning}
  pull/frozen-baseline: {severity: warning}
  pull/no-sweep: {severity: notice}
  pull/short-sweep: {severity: warning}
  pull/sweep: {severity: warning}
  pull/use: {severity: warning}
