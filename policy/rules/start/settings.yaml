rules:
  start/capacity-unknown: {severity: warning}
  start/check-fails: {severity: error}
  start/claimed: {severity: error}
  start/no-capacity: {severity: error}
  start/open: {severity: error}
  start/pinned-image: {severity: error}
  start/toolchain-image: {severity: error}
  start/unchanged: {severity: error}
  start/unfit: {severity: error}
  start/wrong-account: {severity: error}

start:
  order: [start/wrong-account, start/unchanged, start/unfit, start/open, start/claimed]
  outcomes: {start/no-capacity: capacity-deferred}
  toolchain_frameworks: [tokenspeed]
