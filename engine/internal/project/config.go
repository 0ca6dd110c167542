package project

import (
	"bytes"
	"fmt"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// Master is a master config file. If Err is set it has no configs.
type Master struct {
	File
	Configs []*Config
	witness cueschema.Witness
	// sized counts the configs that have gpus-per-worker.
	sized func() int
}

// Config is one entry of a master file.
type Config struct {
	*yamldoc.Section
	Master *Master
	// Check judges the config by the schema, and does the work once.
	Check    func() (cueschema.Result, error)
	project  *Project
	asMerged func() (cueschema.Result, error)
}

func (m *Master) split(project *Project, known func([]byte) bool) {
	m.sized = sync.OnceValue(func() (count int) {
		for _, config := range m.Configs {
			count += config.sized()
		}
		return count
	})
	if m.Err != nil {
		return
	}
	var sections []*yamldoc.Section
	sections, m.Err = yamldoc.Sections(m.Text, yamldoc.Map, known)
	for _, section := range sections {
		config := m.newConfig(project, section)
		m.Configs = append(m.Configs, config)
		project.byKey[config.Key] = config
	}
}

func (m *Master) newConfig(project *Project, section *yamldoc.Section) *Config {
	config := &Config{Section: section, Master: m, project: project}
	config.Check = sync.OnceValues(func() (cueschema.Result, error) { return config.check(m.witness) })
	config.asMerged = sync.OnceValues(func() (cueschema.Result, error) { return config.check(cueschema.Merged) })
	return config
}

// Copy returns the config with its own results of Parse and Check, for a caller that goes through
// every config and need not keep them.
func (c *Config) Copy() *Config { return c.Master.newConfig(c.project, c.Section.Copy()) }

func (c *Config) check(witness cueschema.Witness) (cueschema.Result, error) {
	project := c.project
	schema, err := project.Schema()
	if err != nil || c.Parse().Err != nil {
		return cueschema.Result{}, err
	}
	// Only the other configs show whether the tree has moved to gpus-per-worker.
	configs, sized := -1, -c.sized()
	for _, master := range project.Masters {
		configs, sized = configs+len(master.Configs), sized+master.sized()
	}
	others := map[string]any{"configs": configs, "with_gpus_per_worker": sized}
	return schema.Check("#Config", c.Parse().Field, cueschema.Setting{Witness: witness, Facts: map[string]any{"others": others}})
}

// sized is 1 for a config that has gpus-per-worker. Reading the text spares a check from parsing every config.
func (c *Config) sized() int { return min(1, bytes.Count(c.Text, []byte("gpus-per-worker:"))) }

// SetWitness makes Check lower the objections that a witness excuses. Call it before any Check.
func (p *Project) SetWitness(witness cueschema.Witness) {
	for _, master := range p.Masters {
		master.witness = witness
	}
}

// Node returns the config's YAML, or nil if that is broken.
func (c *Config) Node() *yamldoc.Node { return c.Parse().Value }

// Image returns the config's container image.
func (c *Config) Image() string { return c.Node().Get("image").Str() }

// Data returns the config as upstream uses it, or an error if rules could not rely on it. It takes
// upstream to have accepted the config, so what only our schema objects to is no obstacle.
func (c *Config) Data() (any, error) {
	if err := c.Parse().Err; err != nil {
		return nil, fmt.Errorf("%s: %w", c.Master.Path, err)
	}
	result, err := c.asMerged()
	if !result.Usable() {
		return nil, result.Unusable.In(c.Master.Path)
	}
	return result.Data, err
}

// Configs returns every config in file order, those with a repeated key too.
func (p *Project) Configs() []*Config {
	var configs []*Config
	for _, master := range p.Masters {
		configs = append(configs, master.Configs...)
	}
	return configs
}

// Keys returns the key of every config, in file order.
func (p *Project) Keys() []string {
	var keys []string
	for _, config := range p.Configs() {
		if p.byKey[config.Key] == config {
			keys = append(keys, config.Key)
		}
	}
	return keys
}

// Lookup returns the config with a key, or nil.
func (p *Project) Lookup(key string) *Config { return p.byKey[key] }

// Config returns the config with a key, or an error that says why there is none.
func (p *Project) Config(key string) (*Config, error) {
	if config := p.Lookup(key); config != nil {
		return config, nil
	}
	for _, master := range p.Masters {
		if master.Err != nil && !master.Absent {
			return nil, fmt.Errorf("%s: %w", master.Path, master.Err)
		}
	}
	return nil, fmt.Errorf("no config has the key %q%s", key, suggest.Hint(key, p.Keys()))
}
