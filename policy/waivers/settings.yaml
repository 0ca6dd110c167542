waivers:
  command: /klaud waive
  permissions: [admin, write]
  # A broken overlay, once merged, would break the check of every later pull request.
  never: ["policy/*", "waivers/*"]
  granted: {}

rules:
  waivers/expired: {severity: warning}
  waivers/ignored: {severity: warning}
  waivers/unused: {severity: notice}
