# METADATA
# description: |
#   Groups configs into families. A family is the configs of one master that make one curve of the
#   dashboard, so they change their image together. A config with no AgentX scenario is a family of its own.
# schemas:
#   - input: schema.families
package klaud.families

# METADATA
# description: Every family, in order of name. Each config is in exactly one.
# entrypoint: true
groups := [pair[1] | some pair in sort([[group.name, group] | some group in _groups])]

_groups contains {
	"name": name,
	"file": first.file,
	"keys": keys,
	"images": sort({_standard(config.image) | some config in configs}),
	"runners": sort({config.runner | some config in configs}),
	"agentx": _is_agentx(first),
	"curve": _curve(first),
} if {
	some configs in _members
	first := min(configs)
	keys := sort([config.key | some config in configs])
	name := concat(":", [first.file, concat(",", keys)])
}

_members[_identity(config)] contains config if some config in input.configs

_identity(config) := concat(" ", [config.file, curve.model, curve.hardware, curve.framework, curve.precision]) if {
	_is_agentx(config)
	curve := _curve(config)
} else := config.key

default _is_agentx(_) := false

_is_agentx(config) if "agentic-coding" in config.scenarios

# The dashboard's names count, since it shows some frameworks under one name.
_curve(config) := {
	"model": _published("models", config.model_prefix),
	"hardware": _published("hardware", split(trim_prefix(lower(config.runner), "cluster:"), "-")[0]),
	"framework": _published("frameworks", config.framework),
	"precision": lower(config.precision),
}

_published(kind, name) := object.get(data.settings.results.names[kind], lower(name), lower(name))

_standard(image) := replace(image, "#", "/")
