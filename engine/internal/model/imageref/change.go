package imageref

// Change is what a bump changes for the configs that had one image.
type Change struct {
	Old Description `json:"old"`
	New Description `json:"new"`
	// Comparison is the address at which the engine's two revisions are compared, or "".
	Comparison string `json:"comparison"`
}

// Description is what is known of an image. What is not known is "".
type Description struct {
	Version   string `json:"version"`
	Date      string `json:"date"`
	Toolchain string `json:"toolchain"`
}
