# METADATA
# description: What the tags and the registries say about the images of a start.
# schemas:
#   - input: schema.start
package klaud.images.bump

import data.klaud.images.tags

_settings := data.settings.images

# METADATA
# description: The tag or digest by which an image is pulled.
pulled_by(ref) := [name | some name in [ref.digest, ref.tag, "latest"]; name != ""][0]

# METADATA
# description: What the registry said of the build that an image names. It is undefined if that was not asked.
build(image) := input.registries.repositories[ref.repository].builds[pulled_by(ref)] if ref := tags.reference(image)

# METADATA
# description: For the pull request's body, what changes for each of the old images.
# entrypoint: true
changes := [{"old": _description(old), "new": _description(input.image), "comparison": _comparison(old, input.image)} |
	some old in {config.image | some config in input.configs}
]

_description(image) := {"version": _version(image), "date": day(image), "toolchain": _toolchain(image)}

_version(image) := concat(" ", [parsed.parts[name] | some name in parsed.grammar.names]) if {
	parsed := tags.parse(tags.reference(image))
} else := ref.tag if {
	ref := tags.reference(image)
	ref.tag != ""
} else := image

# METADATA
# description: The day of an image, from its registry or else its tag, or "".
day(image) := substring(build(image).date, 0, 10) if {
	build(image).date
} else := regex.replace(date, `^(\d{4})(\d\d)(\d\d).*`, "$1-$2-$3") if {
	date := tags.parse(tags.reference(image)).parts.date
} else := ""

default _toolchain(_) := ""

_toolchain(image) := concat(" ", regex.find_n(_settings.toolchains, tags.reference(image).tag, -1))

default _comparison(_, _) := ""

_comparison(old, new) := $"{source}/compare/{_revision(old)}...{_revision(new)}" if {
	engine := tags.engine(tags.reference(old).repository)
	engine == tags.engine(tags.reference(new).repository)
	source := _settings.engines[engine].source
	_revision(old) != _revision(new)
}

# A daily or development build carries a version, but is not built from that release.
_revision(image) := commit if {
	commit := tags.parse(tags.reference(image)).parts.commit
} else := $"v{parsed.parts.version}" if {
	parsed := tags.parse(tags.reference(image))
	parsed.grammar.names == ["version"]
	not contains(parsed.parts.version, ".dev")
}
