# METADATA
# title: The clusters have room
# description: |
#   Refuses a start while telemetry shows a full cluster. A start that holds its claim already is
#   finished all the same, so that the lifecycle can wait or clean up. It is also off when
#   lifecycle/no-capacity is.
# schemas:
#   - input: schema.start
# custom:
#   zh:
#     title: 集群有空余容量
#     description: 遥测显示集群已满时拒绝启动。已经占用配置的启动仍会继续完成，以便生命周期等待或清理。lifecycle/no-capacity 关闭时，此规则也关闭。
package klaud.rules.start.no_capacity

findings contains {"text": "start.no-capacity", "values": {"runners": input.runners}} if {
	input.capacity == "none"
	not input.resumed
	not data.settings.rules["lifecycle/no-capacity"].severity == "off"
}
