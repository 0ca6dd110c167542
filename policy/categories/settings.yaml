categories:
  policy: overlay
  pull: pull
  results: results
  waivers: waivers
