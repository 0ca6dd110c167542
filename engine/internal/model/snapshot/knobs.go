package snapshot

// Knobs is what a repair could change in the candidate's recipes.
type Knobs struct {
	Values    List[Knob]     `json:"values"`
	Obstacles List[Obstacle] `json:"obstacles"`
}

// Knob is one value of a knob. At ends in the knob's name.
type Knob struct {
	File  string  `json:"file"`
	At    string  `json:"at"`
	Value float64 `json:"value"`
	// Unset marks a knob that the recipe lacks. Value is then what the log shows, or the engine's default.
	Unset bool `json:"unset,omitempty"`
}

// Obstacle is a recipe whose knob is not ours to move.
type Obstacle struct {
	File string `json:"file"`
	Kind string `json:"kind"`
	// Knob names the only knob that it holds back, if it is only one.
	Knob string `json:"knob,omitempty"`
	// Detail says why a knob is absent.
	Detail string `json:"detail,omitempty"`
}
