plan:
  max_at_work: 5
  max_awaiting_person: 8
  claim_hours: 24
  history_days: 90
  without_agentx: false
  exclude: []
  order: [idle, stale]
  min_baseline_points: 1
  images: {min_age_hours: 24, pick_unknown_age: true}
  overlap: {recipes: true, max_idle_days: 0}
  capacity: {reserve: sweep, idle_step_percent: 10, picks_when_unknown: 1}
  holds:
    image_after: [aborted, incompatible]
    older_images_after: [aborted]
    hours: {readiness-blocked: 168, uncertain: 24, capacity-deferred: 0}
    unknown_image_hours: 168
    release_label: klaud-requeue
    incompatible_label: klaud-incompatible
    incompatible_families: 2
    infra: {endings: 2, hours: 48, picks: 1}
