categories:
  policy: overlay
  pull: pull
  results: results
  start: start
  waivers: waivers
