package change

import (
	"github.com/klaud-policy/klaud-policy/engine/internal/base/markdown"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// Input is what check rules read. #CheckInput in schema/ documents each field.
type Input struct {
	Version      int                     `json:"version"`
	Layout       project.Layout          `json:"layout"`
	BaseLayout   project.Layout          `json:"base_layout,omitempty"`
	Pull         *Pull                   `json:"pull,omitempty"`
	Files        []ChangedFile           `json:"files"`
	Configs      map[string]ConfigChange `json:"configs"`
	ConfigsKnown bool                    `json:"configs_known"`
	Changelog    *ChangelogChange        `json:"changelog,omitempty"`
	Problems     []report.Problem        `json:"problems"`

	Commits       []Commit      `json:"commits"`
	RevertedLinks []string      `json:"reverted_links"`
	Stack         *Stack        `json:"stack,omitempty"`
	UnjudgedKeys  []string      `json:"unjudged_keys"`
	Sweep         *report.Sweep `json:"sweep,omitempty"`

	// Conversation is nil offline.
	Conversation *conversation.Thread `json:"conversation,omitempty"`

	// These are present only if a rule asks for them.
	Contents       map[string]Content    `json:"contents,omitzero"`
	AllConfigs     map[string]HeadConfig `json:"all_configs,omitzero"`
	RelatedConfigs map[string]HeadConfig `json:"related_configs,omitzero"`
	Runners        *Runners              `json:"runners,omitempty"`
}

// Commit is one of the change's commits.
type Commit struct {
	SHA     string `json:"sha"`
	Message string `json:"message"`
}

// Pull is what a pull request says about itself. Prose is derived from Body.
type Pull struct {
	Number     int             `json:"number"`
	Repository string          `json:"repository"`
	Title      string          `json:"title"`
	Body       string          `json:"body"`
	Prose      []markdown.Line `json:"prose"`
	Author     string          `json:"author"`
	Labels     []string        `json:"labels"`
	Draft      bool            `json:"draft"`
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

	MaybeNamed     bool  `json:"maybe_named,omitempty"`
	UncomparedEdit *Edit `json:"uncompared_edit,omitempty"`
}

// Edit is a place in a config that the change edits.
type Edit struct {
	Path []string `json:"path"`
}

// ConfigSide is a config on one side of the change.
type ConfigSide struct {
	Image    string      `json:"image"`
	Value    any         `json:"value,omitempty"`
	Comments []Comment   `json:"comments"`
	Recipes  []RecipeUse `json:"recipes"`

	MissingScripts []MissingScript `json:"missing_scripts,omitempty"`
}

// Comment is a comment line.
type Comment struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}
