# METADATA
# description: Collects the effects of every package under klaud.notices. A new notice is a new package; nothing here names one.
package klaud.notify

# METADATA
# description: The effects of all notices that are not off, each with its notice's id.
# entrypoint: true
effects contains {"rule": id, "effect": effect} if {
	some name, effect
	data.klaud.notices[name].effects[effect]

	id := concat("/", ["notices", replace(name, "_", "-")])
	not data.settings.rules[id].severity == "off"
}
