# METADATA
# title: The telemetry can be trusted
# description: |
#   Warns when telemetry is configured but is unreadable, stale or stalled, or does not list the
#   cluster.
package klaud.rules.start.capacity_unknown

findings contains {"text": "start.capacity-unknown", "values": {"runners": input.runners}} if input.capacity == "unknown"
