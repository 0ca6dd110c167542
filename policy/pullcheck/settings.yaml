pull:
  use_commands: [/use, /reuse-sweep-run]
  use_permissions: [admin, write]

rules:
  pull/conflict: {severity: warning}
  pull/frozen-baseline: {severity: warning}
  pull/no-sweep: {severity: notice}
  pull/sweep: {severity: warning}
  pull/use: {severity: warning}
