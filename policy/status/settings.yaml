status:
  ended_days: 14
  not_stale: [no-newer-image, open-candidate, claimed, not-agentx, excluded]
  issue: {label: klaud-status}
