package policy

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// settingsVersion is the newest format of settings.yaml that this build reads.
const settingsVersion = 1

// Setting decodes the setting at a dotted path, or all settings for "", into out.
func (p *Policy) Setting(path string, out any) error {
	var value any = p.settings
	for name := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		section, _ := value.(map[string]any)
		var ok bool
		if value, ok = section[name]; !ok {
			return fmt.Errorf("the policy has no setting %q", path)
		}
	}
	if err := convert(value, out); err != nil {
		return fmt.Errorf("setting %q: %w", path, err)
	}
	return nil
}

// convert carries a value across the Rego or CUE boundary.
func convert(value, out any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return json.Unmarshal(encoded, out)
}

// Severity returns a rule's severity. A rule that no setting names is an error.
func (p *Policy) Severity(id string) report.Severity {
	rules, _ := p.settings["rules"].(map[string]any)
	rule, _ := rules[id].(map[string]any)
	if severity, ok := rule["severity"].(string); ok {
		return report.Severity(severity)
	}
	if strings.HasPrefix(id, noticeIDs) {
		return report.Notice // A notice is on or off, and fails nothing.
	}
	return report.Error
}

// Store returns the data that Rego reads: data.settings.
func (p *Policy) Store() storage.Store { return p.store() }

func (p *Policy) newStore() storage.Store {
	return inmem.NewFromObjectWithOpts(map[string]any{"settings": p.settings}, inmem.OptReturnASTValuesOnRead(true))
}

// checkSettings validates the merged settings, and takes CUE's reading of them.
func (p *Policy) checkSettings() error {
	if !p.overlays(settingsFile) && !p.overlaysOwnFormats() {
		return nil
	}
	m := p.merged
	if version := m.root.Get("version"); version != nil {
		if number, err := strconv.Atoi(version.Text); err == nil && number > settingsVersion {
			return ProblemAt(m.fileOf([]string{"version"}), version.Line, version.Column,
				"the settings have version %d, and this klaud-policy reads up to %d: upgrade it", number, settingsVersion)
		}
	}
	schema, err := p.Schema("", "#Settings")
	if err != nil {
		return err
	}
	encoded, fits := p.conformOwnSections(schema)
	var problems []report.Problem
	if !fits {
		encoded, problems = schema.Conform("#Settings", m.root)
	}
	errs := []error{m.inFiles(problems)}
	ids := p.RuleIDs()
	for _, section := range []string{"rules", "ranks"} {
		for _, rule := range m.root.Get(section).Entries() {
			if id := rule.Key.Text; !slices.Contains(ids, id) {
				errs = append(errs, ProblemAt(m.fileOf([]string{section, id}), rule.Key.Line, rule.Key.Column,
					"there is no rule %q%s", id, suggest.Hint(id, ids)))
			}
		}
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	if err := p.checkEnforced(); err != nil {
		return err
	}
	// CUE's reading may cover only some sections. A copy takes them, since others may hold the present map.
	p.settings = maps.Clone(p.settings)
	return json.Unmarshal(encoded, &p.settings)
}

// conformOwnSections gives CUE only the top-level sections that the overlay sets, since most overlays set few.
// Tests show that the others fit, and that no section depends on another. Any mistake is left to the whole to explain.
func (p *Policy) conformOwnSections(schema *cueschema.Schema) (encoded []byte, fits bool) {
	if p.overlaysOwnFormats() {
		return nil, false
	}
	sections := map[string]json.RawMessage{}
	for _, layer := range p.merged.layers {
		if !layer.file.Overlay {
			continue
		}
		if _, isCopy := builtinAt(layer.file.Path); isCopy || layer.root.Kind != yamldoc.Map || p.merged.root.Kind != yamldoc.Map {
			return nil, false // A copy may lack a section.
		}
		for _, section := range layer.root.Entries() {
			name := section.Key.Text
			if sections[name], fits = schema.ConformField("#Settings", name, p.merged.root.Get(name)); !fits {
				return nil, false
			}
		}
	}
	encoded, err := json.Marshal(sections)
	return encoded, err == nil
}

// ResultNames returns the names that the dashboard uses for models and frameworks.
func (p *Policy) ResultNames() (names results.Names, err error) {
	err = p.Setting("results.names", &names)
	return names, err
}
