rules:
  policy/unverified: {severity: warning}
