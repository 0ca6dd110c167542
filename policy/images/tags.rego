# METADATA
# description: Reads image references by the grammars in the settings, and compares their tags.
package klaud.images.tags

_settings := data.settings.images

# METADATA
# description: |
#   Splits an image into `name` as it is spelt, `repository` in one spelling, `tag` and `digest`.
#   An absent part is "". It is undefined for text that is no image reference.
reference(image) := {"name": found[1], "repository": repository, "tag": found[2], "digest": found[3]} if {
	found := regex.find_all_string_submatch_n(_reference, image, 1)[0]
	repository := regex.replace(replace(found[1], "#", "/"), `^(?:index\.|registry-1\.)?docker\.io/`, "")
}

_reference := concat("", [
	`^((?:[A-Za-z0-9][A-Za-z0-9.-]*(?::\d+)?[/#])?`,
	`[a-z0-9]+(?:(?:[._/]|__|-+)[a-z0-9]+)*)`,
	`(?::(\w[\w.-]{0,127}))?`,
	`(?:@(sha256:[0-9a-f]{64}|sha512:[0-9a-f]{128}))?$`,
])

# METADATA
# description: Two images have the same repository and tag, whatever their spelling and digest.
same(a, b) if object.filter(reference(a), ["repository", "tag"]) == object.filter(reference(b), ["repository", "tag"])

# METADATA
# description: The image has no digest, and its tag is absent or one that the publisher moves.
mutable(image) if {
	ref := reference(image)
	ref.digest == ""
	some pattern in _settings.mutable_tags
	regex.match($"^(?:|{pattern})$", ref.tag)
}

# METADATA
# description: One of some globs matches a repository.
listed(repository, globs) if {
	some pattern in globs
	glob.match(pattern, ["/"], repository)
}

# METADATA
# description: |
#   Reads a tag by the first grammar that fits, and is undefined if none does. `parts` holds what may
#   change, by name, and `kept` the text around them.
parse(ref) := [{"grammar": grammar, "parts": parts, "kept": kept} |
	some [_, _, grammar] in _grammars
	listed(ref.repository, object.get(grammar, "repositories", ["**"]))
	found := regex.find_all_string_submatch_n(grammar.pattern, ref.tag, 1)[0]
	parts := {name: found[(2 * i) + 2] | some i, name in grammar.names}
	kept := [found[(2 * i) + 1] | some i, _ in grammar.around]
][0]

_placeholder := `\{(version|date|number|commit)\}`

# A set is sorted, which puts the grammars that list repositories first.
_grammars contains [not_listed, name, object.union(grammar, compiled)] if {
	some name, grammar in _settings.grammars
	not_listed := object.get(grammar, "repositories", null) == null
	names := [found[1] | some found in regex.find_all_string_submatch_n(_placeholder, grammar.tag, -1)]
	around := regex.split(_placeholder, replace(grammar.tag, `{variant}`, _settings.parts.variant))
	compiled := {"names": names, "around": around, "pattern": pattern(names, around)}
}

# METADATA
# description: An expression for whole lines, with a group for each part and for the text around it.
pattern(names, around) := $"(?m)^{concat("", groups)}({around[count(names)]})$" if {
	groups := [sprintf("(%s)(%s)", [around[i], _settings.parts[name]]) | some i, name in names]
}

# METADATA
# description: A value that sorts as a part of a tag does. A commit has none.
# scope: document
rank("date", text) := text

rank("number", text) := _number(text, 0)

# X.Y.Z.devN < X.Y.ZrcN.devN < X.Y.ZrcN < X.Y.ZrcN.postN < X.Y.Z < X.Y.Z.postN.
rank("version", text) := [release, _candidate(found), _number(found[3], -1), _number(found[4], _last)] if {
	found := regex.find_all_string_submatch_n(`^([\d.]*\d)(?:-?rc(\d+))?(?:\.post(\d+))?(?:\.dev(\d+))?`, text, 1)[0]
	release := [_number(digits, 0) | some digits in split(found[1], ".")]
}

_last := 1000000000000000

_candidate(found) := -1 if {
	found[2] == ""
	found[3] == ""
	found[4] != ""
} else := _number(found[2], _last)

_number(digits, absent) := absent if {
	digits == ""
} else := to_number(regex.replace(digits, `^0+(\d)`, "$1"))

# METADATA
# description: The name of the engine that a repository holds, or else the repository.
engine(repository) := names[0] if {
	names := [name | some name, known in _settings.engines; listed(repository, known.repositories)]
	names != []
} else := repository

# METADATA
# description: |
#   The tags prove that an image is older than another of the same engine: a part that both have says
#   so, and none says the opposite. The variant and the channel may differ.
older(image, other) if {
	engine(reference(image).repository) == engine(reference(other).repository)
	a := parse(reference(image))
	b := parse(reference(other))
	signs := {_sign(name, text, b.parts[name]) | some name, text in a.parts; _comparable(name, a, b)}
	signs - {0} == {-1}
}

_comparable("date", _, _)

_comparable("version", a, b) if not _may_be_past(a.parts, b.parts)

# A serial number starts again with each version and variant.
_comparable("number", a, b) if {
	a.kept == b.kept
	object.filter(a.parts, ["version"]) == object.filter(b.parts, ["version"])
}

# Daily builds keep the name of a release candidate for a while after the release.
_may_be_past(daily, release) if {
	daily.date
	not release.date
	rank("version", daily.version)[0] == rank("version", release.version)[0]
}

# A day is neither before nor after a time on that day.
_sign(name, a, b) := 0 if {
	name == "date"
	startswith(max([a, b]), min([a, b]))
} else := -1 if {
	rank(name, a) < rank(name, b)
} else := 1 if {
	rank(name, a) > rank(name, b)
} else := 0
