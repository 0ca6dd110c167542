explain:
  alternatives: 4
