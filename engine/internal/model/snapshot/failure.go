package snapshot

// Failure is the first real cause in a failed job's logs.
type Failure struct {
	Class     string `json:"class"`
	Signature string `json:"signature,omitempty"`
	File      string `json:"file,omitempty"`
	Line      int    `json:"line,omitempty"`
	Excerpt   string `json:"excerpt,omitempty"`
	// Confident is false when the class is a guess. Nil means true, because older snapshots lack the field.
	Confident *bool `json:"confident,omitempty"`
	// Matches let each decision pick the cause anew, so that a replay shows what a new policy changes.
	Matches []Match `json:"matches,omitempty"`
}

// LogSource is the kind of file that a match comes from.
type LogSource string

// Match is a line that a signature matched. It repeats what the signature
// means, so the cause can be picked from stored matches alone.
type Match struct {
	Signature string `json:"signature"`
	Meaning
	Source LogSource `json:"source"`
	// File is the name given to the scan, followed by the path inside any archive.
	File string `json:"file,omitempty"`
	Line int    `json:"line"`
	// Excerpt is empty for a signature without a class.
	Excerpt string `json:"excerpt"`
	// Frame is the innermost frame of the traceback that the line ends, if any.
	Frame string `json:"frame,omitempty"`
}

// Meaning is what a signature says about a job; schema.#Signature describes the fields.
type Meaning struct {
	Class    string   `json:"class,omitempty"`
	Strength string   `json:"strength,omitempty"`
	Clears   []string `json:"clears,omitempty"`
	Hides    []string `json:"hides,omitempty"`
	During   []string `json:"during,omitempty"`
}
