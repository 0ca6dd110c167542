package schema

#Settings: {
	// How image tags are read and ordered. A repository is written without "docker.io/", and with "/" for "#".
	images!: {
		// The regular expression behind each {name} of a grammar.
		parts!: {version!: #TagPattern, date!: #TagPattern, number!: #TagPattern, commit!: #TagPattern, variant!: #TagPattern}
		// The forms of tag that have an order, by any name. One that lists repositories is tried first.
		grammars!: [string]: #TagGrammar
		// Globs of repositories that only a person can bump, by any name.
		manual!: [string]: [...string]
		// Tags that their publisher moves, by any name. Each expression must match the whole tag.
		mutable_tags!: [string]: string
		// Repositories that hold builds of one engine, so that their tags can be compared.
		engines!: [string]: {
			repositories!: [...string]
			// The engine's repository on GitHub, for links to comparisons.
			source?: string & =~"^https://[\\w./-]+$"
		}
		// For each maker of GPUs, expressions for its GPU types and for the images that are built for them.
		vendors!: [string]: {gpus!: string, images!: string}
		// For each word of a tag that names some GPUs, their types.
		gpu_words!: [string]: [...string]
		// The CPU architecture of a runner, as registries name it.
		architectures!: {
			// For a runner that nothing else describes.
			default!: string
			// By GPU type, where runners.yaml has no `arch`.
			gpus!: [string]: string
			// By the `arch` of runners.yaml.
			names!: [string]: string
		}
		// An expression for the words of a tag that name its toolchain.
		toolchains!: string
		// The rules whose refusal `start --override` can overrule.
		overridable!: [...string]
		// How many newer tags of an image are inspected before the search gives up.
		max_candidates!: int & >0
		// The most tags of one line that are inspected only to learn their order.
		max_undated!: int & >0
		// A line of dated tags has ended when another variant has a tag that is this much later.
		ended_after_days!: int & >0
	}
}

// #TagPattern is a regular expression whose groups are all written (?:...).
#TagPattern: #Pattern & !~"(^|[^\\\\])\\(([^?]|\\?P?<)"

// #KnownNames catches a misspelt name in braces, which would be taken for plain text and never match.
#KnownNames: =~#"^(?:[^{\\]|\\.|\{(?:version|date|number|commit|variant|[\d,]+)\})*$"#

// #TagGrammar is one form of tag.
#TagGrammar: {
	// A name for people, such as "release" or "nightly".
	channel!: string
	// A regular expression for the whole tag. {version}, {date} and {number} order tags, from left to right.
	// With none of them, the registry's dates do. {commit} may change freely, and all the rest is kept.
	// Those four must be outside any group.
	tag!: #TagPattern & =~"\\{(version|date|number|commit)\\}" & #KnownNames
	// Globs of the repositories that it applies to. The default is all.
	repositories?: [...string]
}

// #Registries is what the registries said about some images. Rules read it as input.registries.
#Registries: {
	version!: 1
	now!:     string
	// The search for a successor went on until it found one of this age.
	min_age_hours!: number
	// Only a successor that is proved newer is of use, so none is sought for a nightly that has vanished with its date.
	only_proven?: bool
	wants!: [...{
		image!: string
		// Those that a successor must be built for.
		architectures!: [...string]
		// Images that did not end the search.
		pass_over?: [...string]
	}]
	repositories!: [string]: {
		// Why the tags could not be listed.
		error?: string
		tags!: [...string]
		// The tags and digests that were inspected.
		builds!: [string]: #ImageBuild
	}
}

// #ImageBuild is what a registry said about one tag or digest.
#ImageBuild: {
	// Why it could not be read.
	error?: string
	// The registry answered that it has no such image.
	missing?: bool
	digest?:  string
	// When it was pushed or built, in RFC 3339 and UTC.
	date?: string
	// The CPU architectures of its Linux builds. "*" stands for all.
	architectures?: [...string]
}
