package snapshot

// Failure is the first real cause in a failed job's logs.
type Failure struct {
	Class     string `json:"class"`
	Signature string `json:"signature,omitempty"`
	File      string `json:"file,omitempty"`
	Line      int    `json:"line,omitempty"`
	Excerpt   string `json:"excerpt,omitempty"`
}
