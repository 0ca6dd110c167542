package snapshot

// Knobs is the engine's memory knob across the candidate's recipes.
type Knobs struct {
	Values    List[Knob]     `json:"values"`
	Obstacles List[Obstacle] `json:"obstacles"`
}

// Knob is one literal value of the memory knob.
type Knob struct {
	File  string  `json:"file"`
	At    string  `json:"at"`
	Value float64 `json:"value"`
}

// Obstacle is a recipe whose knob is not ours to move.
type Obstacle struct {
	File string `json:"file"`
	Kind string `json:"kind"`
}
