setup:
  history:
    merges: 100
    often_percent: 5
    min_blocked: 2
    # A commit keeps the title of its pull request, but not the description.
    follows: {text/bilingual-body: text/bilingual-title}
  permissions:
    check: {actions: read, contents: read, pull-requests: read, statuses: write}
    notify: {actions: read, contents: read, pull-requests: write}
