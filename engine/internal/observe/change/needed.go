package change

import (
	"cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/parallel"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// HeadConfig is any config after the change.
type HeadConfig struct {
	File  string `json:"file"`
	Image string `json:"image"`
	Value any    `json:"value,omitempty"`
}

// Runners is runners.yaml after the change.
type Runners struct {
	File  string         `json:"file"`
	Value map[string]any `json:"value,omitzero"`
}

// AddNeeded adds to the input the parts that are gathered only for rules that ask for them.
func (f *Facts) AddNeeded(needs policy.Needs) (err error) {
	if needs.Names("runners") {
		f.addRunners()
	}
	if needs.Names("all_configs") {
		f.Input.AllConfigs = f.headConfigs(f.Head.Keys())
	}
	if needs.Names("related_configs") {
		f.Input.RelatedConfigs = f.headConfigs(f.relatedKeys())
	}
	if len(needs.Readers) > 0 {
		err = f.addContents(needs.Readers)
	}
	return cmp.Or(f.ReadErr(), err)
}

func (f *Facts) addRunners() {
	file := runnersFile(f.Head)
	f.Input.Runners = &Runners{File: file.Path}
	if document, err := file.Parse(); err == nil {
		f.Input.Runners.Value, _ = document.Root.Data().(map[string]any)
	}
}

func (f *Facts) headConfigs(keys []string) map[string]HeadConfig {
	read := make([]HeadConfig, len(keys))
	parallel.Each(keys, func(i int, key string) {
		config := f.Head.Lookup(key)
		one := HeadConfig{File: config.Master.Path, Image: config.Image()}
		if known := f.Input.Configs[key].Head; known != nil {
			one.Value = known.Value
		} else {
			one.Value, _ = config.Data() // A config that rules cannot rely on has no value.
		}
		read[i] = one
	})
	configs := make(map[string]HeadConfig, len(keys))
	for i, key := range keys {
		configs[key] = read[i]
	}
	return configs
}
