# METADATA
# title: The telemetry can be trusted
# description: |
#   Warns when telemetry is configured but is unreadable, stale or stalled, or does not list the
#   cluster.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 遥测数据可信
#     description: 已配置遥测，但数据无法读取、已过期、停止更新或未列出该集群时，给出警告。
package klaud.rules.start.capacity_unknown

findings contains {"text": "start.capacity-unknown", "values": {"runners": input.runners}} if input.capacity == "unknown"
