package change

import (
	"bytes"
	"reflect"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/project"
)

// relatedKeys returns the head's configs that have the model prefix and GPU type of a new config,
// and those that also have the framework and precision of a config whose scenarios are edited.
func (f *Facts) relatedKeys() []string {
	scenarios := func(config *project.Config) any { return config.Node().Get("scenarios").Data() }
	wanted := map[[4]string]bool{}
	for key, change := range f.Input.Configs {
		switch old, now := f.Base.Lookup(key), f.Head.Lookup(key); {
		case !change.Changed || now == nil:
		case old == nil:
			wanted[modelAndGPU(now)] = true
		case !reflect.DeepEqual(scenarios(old), scenarios(now)):
			wanted[withEngine(now)] = true
		}
	}
	return slices.DeleteFunc(f.Head.Keys(), func(key string) bool {
		config := f.Head.Lookup(key)
		lacks := func(word string) bool { return !bytes.Contains(config.Text, []byte(word)) }
		for words := range wanted {
			// The text rules out most configs without parsing them.
			if !config.Standalone || !slices.ContainsFunc(words[:], lacks) {
				return !wanted[modelAndGPU(config)] && !wanted[withEngine(config)]
			}
		}
		return true
	})
}

func modelAndGPU(config *project.Config) [4]string {
	gpu, _, _ := strings.Cut(strings.TrimPrefix(config.Node().Get("runner").Str(), "cluster:"), "-")
	return [4]string{config.Node().Get("model-prefix").Str(), gpu}
}

func withEngine(config *project.Config) [4]string {
	words := modelAndGPU(config)
	words[2], words[3] = config.Node().Get("framework").Str(), config.Node().Get("precision").Str()
	return words
}
