package schema

#Settings: {
	// Settings of `fix` and `bump`.
	fix!: {
		// What a new changelog entry says, by what changelog/missing-entry found. {image} is the config's
		// image. For a changed image it says lifecycle.changelog_description.
		descriptions!: {
			config!:         string
			point!:          string
			edit!:           string
			"fewer-points"!: string
			recipe!:         string
			removal!:        string
		}
		// The rules of start/ whose errors also refuse `bump`. The others only warn, since a person chose the image.
		bump_refusals!: [...string]
	}
}
