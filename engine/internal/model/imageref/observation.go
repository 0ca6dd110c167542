package imageref

import "time"

// ObservationVersion is the format of an Observation.
const ObservationVersion = 1

// Request says which images need a successor.
type Request struct {
	Now time.Time `json:"now"`
	// MinAgeHours keeps the search going past younger images.
	MinAgeHours float64 `json:"min_age_hours"`
	// OnlyProven seeks no successor for a nightly that has vanished with its date.
	OnlyProven bool   `json:"only_proven,omitempty"`
	Wants      []Want `json:"wants"`
}

// Want is an image in use.
type Want struct {
	Image string `json:"image"`
	// Architectures are those that a successor must be built for, as registries name them.
	Architectures []string `json:"architectures"`
	// PassOver keeps the search going past these images.
	PassOver []string `json:"pass_over,omitempty"`
}

// Observation is what the registries said. #Registries documents each field.
type Observation struct {
	Version int `json:"version"`
	Request
	Repositories map[string]Repository `json:"repositories"`
}

// Repository is the tags of one repository, and the builds that were inspected, by tag or digest.
type Repository struct {
	Error  string           `json:"error,omitempty"`
	Tags   []string         `json:"tags"`
	Builds map[string]Build `json:"builds"`
}

// AnyArchitecture stands in Build.Architectures for all of them.
const AnyArchitecture = "*"

// Build is what a registry said about one tag or digest.
type Build struct {
	Error   string `json:"error,omitempty"`
	Missing bool   `json:"missing,omitempty"`
	Digest  string `json:"digest,omitempty"`
	// Date is in UTC and whole seconds, so that dates sort as text.
	Date          time.Time `json:"date,omitzero"`
	Architectures []string  `json:"architectures,omitempty"`
}

// Depth says how much of a build to read.
type Depth string

// Each depth includes those before it.
const (
	// Free reads only what costs no manifest.
	Free Depth = "free"
	// Platforms reads the digest and the architectures.
	Platforms Depth = "platforms"
	// Dated also reads the date.
	Dated Depth = "date"
)
