# METADATA
# title: The clusters have room
# description: |
#   Refuses a start while telemetry shows a full cluster. A start that holds its claim already is
#   finished all the same, so that the lifecycle can wait or clean up. It is also off when
#   lifecycle/no-capacity is.
package klaud.rules.start.no_capacity

findings contains {"text": "start.no-capacity", "values": {"runners": input.runners}} if {
	input.capacity == "none"
	not input.resumed
	not data.settings.rules["lifecycle/no-capacity"].severity == "off"
}
