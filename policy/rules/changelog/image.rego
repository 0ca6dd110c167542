# METADATA
# title: An entry names the image that its configs have
# description: |
#   Finds a description that gives as the new image one that none of the entry's configs has, as when
#   the image was bumped again after the entry was written. An old image, after "from" or "was", is
#   fine, and so are a shortened tag and another image that the configs or their recipes use.
# custom:
#   zh:
#     title: 条目所写的镜像与其配置一致
#     description: 发现描述中所写的新镜像不属于该条目的任何配置，例如写完条目后又升级了镜像。写在 "from" 或 "was" 之后的旧镜像、缩写的标签，以及配置或其配方用到的其他镜像，都不算问题。
package klaud.rules.changelog.image

import data.klaud.lib.change

findings contains finding if {
	some entry in input.changelog.added
	keys := {key | some pattern in entry.keys; some key in pattern.head}

	# Once a later entry names one of the configs, this one may describe an image that it had before.
	{_last_entry[key] | some key in keys} == {entry.index}

	claims := _claims(entry.value.description)
	count(claims) > 0

	heads := [input.configs[key].head | some key in keys]
	images := {head.image | some head in heads}
	not "" in images
	used := lower(replace(json.marshal([[head.image, object.get(head, "value", {}), head.recipes] | some head in heads]), "#", "/"))

	some claim in claims
	not _is_used(claim.image, used)
	_is_the_new_one(claim, claims, used)
	not _is_a_helper(claim.image, entry.value.description[claim.line], used)

	finding := {
		"text": "changelog.image", "values": {"image": claim.image, "images": images},
		"file": input.changelog.file, "path": [entry.index, "description", claim.line],
	}
}

_last_entry := object.union_n([{key: entry.index | some pattern in entry.keys; some key in pattern.head} |
	some entry in input.changelog.added
])

_claims(description) := {{"image": trim_right(match[2], ".-"), "line": line, "is_change": match[1] != ""} |
	some line, text in description
	rest := regex.replace(text, data.settings.changelog.old_image, " ")
	some pattern in data.settings.changelog.new_image
	some match in regex.find_all_string_submatch_n(pattern, rest, -1)
}

_is_the_new_one(claim, _, _) if claim.is_change

# Beside the right image, a mere mention of another is a comparison.
_is_the_new_one(_, claims, used) if [claim | some claim in claims; _is_used(claim.image, used)] == []

# A script may set the image of a router or a client, which the configs then do not show.
_is_a_helper(image, text, used) if {
	regex.match(data.settings.changelog.helper_image, text)
	not contains(used, regex.replace(_name(image), `:.*`, ":"))
}

# A hash may be cut short, and so may a tag before its variant; v0.5.1 is not v0.5.12.
# People write a "v" before a bare version, also where the tag has none.
_is_used(image, used) if {
	quoted := replace(regex.replace(_name(image), `[.+]`, `\$0`), `\.\.\.`, `[^"]*`)
	pattern := regex.replace(quoted, `^v(\d)`, `[v:]$1`)
	regex.match(concat("", [regex.replace(pattern, `[0-9a-f]{7}$`, `${0}[0-9a-f]*`), `(\D|$)`]), used)
}

_name(image) := change.image_name(lower(image))
