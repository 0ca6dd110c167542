package klaud.lifecycle.facts

# METADATA
# description: Spellings of the old and the new version, from the full ones to the shortest, by placeholder.
versions := [{"{old_version}": _shortened(_old_version, level), "{version}": _shortened(_new_version, level)} |
	some level in ["full", "short hashes", "cut"]
]

_old_images := object.get(input, ["evidence", "old_images"], [])

default _old_version := "the previous version"

_old_version := concat(" and ", {_version(image, [input.candidate.image]) | some image in _old_images}) if {
	_old_images != []
}

_new_version := _version(input.candidate.image, _old_images)

# The tag, unless it takes the repository or the digest to tell the image from the others.
_version(image, others) := _tag(image) if {
	not _tag(image) in {_tag(other) | some other in others}
} else := _undigested(image) if {
	not _undigested(image) in {_undigested(other) | some other in others}
} else := regex.replace(image, `^[^@]*:([^:@/]+@)`, "$1")

_tag(image) := regex.replace(image, `^[^@]*:([^:@/]+)(@.*)?$`, "$1")

_undigested(image) := split(image, "@")[0]

_shortened(version, "full") := version

_shortened(version, "short hashes") := _short_hashes(version)

# Tags differ at both ends, so the middle goes.
_shortened(version, "cut") := regex.replace(_short_hashes(version), `^(.{20}).{4,}(.{20})$`, "$1...$2")

_short_hashes(version) := regex.replace(version, `([0-9a-f]{12})[0-9a-f]{8,}`, "$1")
