# yaml-language-server: $schema=editor/settings.schema.json
#
# These settings merge over the defaults: maps merge, and a list replaces the default list.
# After an edit, run `klaud-policy policy test`, and `klaud-policy policy replay` to see
# which recent merges it would have blocked.
version: 1

# A rule's severity is off, notice, warning or error. `klaud-policy rules` lists the rules.
rules:
  team/pinned-image: {severity: warning}
  # text/bilingual-body: {severity: warning}

# Your own rules read this section as data.settings.custom.
custom:
  floating_tags: [latest, nightly]

# results:
#   curve:
#     throughput_percent: 3

# lifecycle:
#   retries:
#     per_head: 3
