package project

import (
	"fmt"
	"slices"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// Master is a master config file. If Err is set it has no configs.
type Master struct {
	File
	Configs []*Config
}

// Config is one entry of a master file.
type Config struct {
	*yamldoc.Section
	Master *Master
	// Check judges the config by the schema, and does the work once.
	Check func() (cueschema.Result, error)
}

func (m *Master) split(project *Project, known func([]byte) bool) {
	if m.Err != nil {
		return
	}
	var sections []*yamldoc.Section
	sections, m.Err = yamldoc.Sections(m.Text, yamldoc.Map, known)
	for _, section := range sections {
		config := &Config{Section: section, Master: m}
		config.Check = sync.OnceValues(func() (cueschema.Result, error) {
			schema, err := project.Schema()
			if err != nil || section.Parse().Err != nil {
				return cueschema.Result{}, err
			}
			return schema.Check("#Config", section.Parse().Field)
		})
		m.Configs = append(m.Configs, config)
		project.byKey[config.Key] = config
	}
}

// Node returns the config's YAML, or nil if that is broken.
func (c *Config) Node() *yamldoc.Node { return c.Parse().Value }

// Image returns the config's container image.
func (c *Config) Image() string { return c.Node().Get("image").Str() }

// Data returns the config as upstream uses it, or an error if it is not valid.
func (c *Config) Data() (any, error) {
	if err := c.Parse().Err; err != nil {
		return nil, fmt.Errorf("%s: %w", c.Master.Path, err)
	}
	result, err := c.Check()
	if !result.Usable() {
		blocking := slices.IndexFunc(result.Problems, func(problem report.Problem) bool { return !problem.Advisory })
		return nil, result.Problems[max(0, blocking)].In(c.Master.Path)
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
