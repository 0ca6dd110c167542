rules:
  setup/account: {severity: error}
  setup/action: {severity: error}
  setup/check-workflow: {severity: error}
  setup/label: {severity: error}
  setup/path: {severity: error}
  setup/required-status: {severity: warning}
  setup/schema-drift: {severity: warning}
  setup/smoke-command: {severity: error}
  setup/smoke-input: {severity: error}
  setup/smoke-title: {severity: error}
  setup/token-permissions: {severity: error}
  setup/unchecked: {severity: notice}
  setup/workflow-disabled: {severity: error}
  setup/workflow-file: {severity: error}
  setup/workflow-name: {severity: error}
  setup/workflow-permissions: {severity: error}
