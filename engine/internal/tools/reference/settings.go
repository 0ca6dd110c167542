package reference

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

func (p *page) settings() error {
	known := definitions{}
	if err := p.add(known, "#Settings"); err != nil {
		return err
	}
	p.WriteString("\n## Settings\n\nAn overlay's `settings.yaml` merges over these defaults. Rules read them as `data.settings`.\n" +
		"`rules` holds the severities above, and `custom` is free for an overlay's own rules.\n")
	var used []string
	use := func(name string) { used = append(used, name) }
	sections := known.resolve(known["Settings"]).Properties
	for _, name := range slices.Sorted(maps.Keys(sections)) {
		if slices.Contains([]string{"custom", "rules", "version"}, name) {
			continue
		}
		about := strings.Join(strings.Fields(sections[name].Description), " ")
		p.table(strings.TrimSpace("### "+code(name)+" settings"+"\n\n"+escape(about)), "Setting", "Type", "Default", "Meaning")
		if err := p.setting(known, name, sections[name], use); err != nil {
			return err
		}
	}
	p.objects(known, slices.Compact(slices.Sorted(slices.Values(used))))
	return nil
}

func (p *page) setting(known definitions, name string, written *schema, use func(string)) error {
	s := known.resolve(written)
	if len(s.Properties) == 0 {
		value, err := p.defaultOf(name)
		p.row(code(name), known.typeOf(written, use), value, written.Description)
		return err
	}
	if written.Description != "" && strings.Contains(name, ".") {
		p.row(code(name), "", "", written.Description)
	}
	for _, field := range slices.Sorted(maps.Keys(s.Properties)) {
		if err := p.setting(known, name+"."+field, s.Properties[field], use); err != nil {
			return err
		}
	}
	return nil
}

// defaultOf shows a setting's value as JSON, which is also YAML. An optional setting may have none.
func (p *page) defaultOf(name string) (string, error) {
	var value any
	if p.policy.Setting(name, &value) != nil {
		return "none", nil //nolint:nilerr // The only failure is that the setting is absent.
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	err := encoder.Encode(value)
	flat := strings.NewReplacer("[ ", "[", " ]", "]", "{ ", "{", " }", "}").Replace(strings.Join(strings.Fields(text.String()), " "))
	if strings.Contains(flat, "`") {
		return "`` " + flat + " ``", err
	}
	return code(flat), err
}
