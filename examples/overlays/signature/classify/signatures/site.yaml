# The shared file system dropped the node, which a retry cures.
lustre-evicted:
  class: infra
  match: ['client was evicted by \S+-OST']
  examples: ['lustre: this client was evicted by scratch-OST0004']
