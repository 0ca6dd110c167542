package schema

#RecipeSettings: {
	// Recipe fields that may hold the config's image or another one, in any layout. A bump changes
	// those that hold the config's image.
	other_image_fields!: [...string]
}
