package check

import (
	"github.com/klaud-policy/klaud-policy/engine/internal/changelog"
	"github.com/klaud-policy/klaud-policy/engine/internal/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/mdtext"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/recipe"
	"github.com/klaud-policy/klaud-policy/engine/internal/report"
)

// Input is what check rules read. schema/check_input.cue documents each field.
type Input struct {
	Version      int                     `json:"version"`
	Layout       project.Layout          `json:"layout"`
	BaseLayout   project.Layout          `json:"base_layout,omitempty"`
	Pull         *Pull                   `json:"pull,omitempty"`
	Files        []ChangedFile           `json:"files"`
	Configs      map[string]ConfigChange `json:"configs"`
	ConfigsKnown bool                    `json:"configs_known"`
	Changelog    *ChangelogChange        `json:"changelog,omitempty"`
	Problems     []Problem               `json:"problems"`
}

// Pull is what a pull request says about itself. Prose is derived from Body.
type Pull struct {
	Number     int           `json:"number"`
	Repository string        `json:"repository"`
	Title      string        `json:"title"`
	Body       string        `json:"body"`
	Prose      []mdtext.Line `json:"prose"`
	Author     string        `json:"author"`
	Labels     []string      `json:"labels"`
	Draft      bool          `json:"draft"`
}

// ChangedFile is a file that differs from the merge base.
type ChangedFile struct {
	gitrepo.FileChange
	Translation string `json:"translation,omitempty"`
}

// ConfigChange is a config before and after the change.
type ConfigChange struct {
	File    string      `json:"file"`
	Changed bool        `json:"changed"`
	Base    *ConfigSide `json:"base,omitempty"`
	Head    *ConfigSide `json:"head,omitempty"`
}

// ConfigSide is a config on one side of the change.
type ConfigSide struct {
	Image    string      `json:"image"`
	Value    any         `json:"value,omitempty"`
	Comments []Comment   `json:"comments"`
	Recipes  []RecipeUse `json:"recipes"`
}

// Comment is a comment line.
type Comment struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// RecipeUse is one row's use of a recipe.
type RecipeUse struct {
	File     string       `json:"file"`
	Selector string       `json:"selector"`
	Path     []string     `json:"path"`
	Required bool         `json:"required"`
	Fault    recipe.Fault `json:"fault,omitempty"`
	Script   string       `json:"script,omitempty"`
	Variants []Variant    `json:"variants"`
}

// Variant is a recipe as it runs.
type Variant struct {
	Name  string `json:"name"`
	Value any    `json:"value"`
}

// ChangelogChange is what the change does to the changelog.
type ChangelogChange struct {
	File         string                `json:"file"`
	Changed      bool                  `json:"changed"`
	EntriesKnown bool                  `json:"entries_known"`
	Added        []AddedEntry          `json:"added"`
	History      []OldEntry            `json:"history"`
	Deviations   []changelog.Deviation `json:"deviations"`
}

// AddedEntry is a new changelog entry.
type AddedEntry struct {
	Index int            `json:"index"`
	Value map[string]any `json:"value"`
	Last  bool           `json:"last"`
	Keys  []KeyPattern   `json:"keys"`
}

// KeyPattern is one key or wildcard of an entry, with what it matches.
type KeyPattern struct {
	Field   string   `json:"field"`
	Index   int      `json:"index"`
	Pattern string   `json:"pattern"`
	Head    []string `json:"head"`
	Base    []string `json:"base"`
	Nearest string   `json:"nearest"`
}

// OldEntry is an entry of the base that the change disturbs.
type OldEntry struct {
	Change  string   `json:"change"`
	Line    int      `json:"line"`
	Link    string   `json:"link"`
	NewLink string   `json:"new_link"`
	Configs []string `json:"configs"`
}

// Problem is a mistake that is already worded and placed. The policy gives it a severity.
type Problem struct {
	Rule      string      `json:"rule"`
	File      string      `json:"file"`
	Line      int         `json:"line"`
	Column    int         `json:"column"`
	Message   report.Text `json:"message"`
	Help      report.Text `json:"help"`
	Advisory  bool        `json:"advisory"`
	Inherited bool        `json:"inherited"`
	Configs   []string    `json:"configs"`
	// identity is the same for a mistake that has only moved within its config.
	identity string
}
