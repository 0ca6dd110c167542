package verify

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// trait is something about a candidate that a rule can read.
type trait string

const (
	keyTrait       trait = "key"
	fileTrait      trait = "file"
	imageTrait     trait = "image"
	jobNameTrait   trait = "job name"
	jobLabelTrait  trait = "job label"
	pullLabelTrait trait = "label"
)

// traitsByField holds the fields of a snapshot, and the facts, through which a rule reads each trait.
var traitsByField = map[string]trait{
	"keys": keyTrait, "file": fileTrait, "image": imageTrait, "old_images": imageTrait, "name": jobNameTrait,
	"labels": jobLabelTrait, "runners": jobLabelTrait, "cluster_names": jobLabelTrait,
}

// probes are the strings by which the overlay's Rego can tell candidates apart.
type probes struct {
	// traits are those that any of its files reads.
	traits map[trait]bool
	all    []probe
}

// probe is a string of the overlay's Rego, or of the settings that it reads.
type probe struct {
	text string
	// group is the same for the strings of one list, which a rule treats alike.
	group int
	// traits are those that its own file reads. It is empty for a word that the built-in policy has too.
	traits []trait
	// pattern matches as the text would as a glob or a regular expression. It is nil for plain text.
	pattern func(string) bool
}

// readProbes finds nothing in an overlay whose lifecycle rules read no trait.
func readProbes(p *policy.Policy) (probes, error) {
	found := probes{traits: map[trait]bool{}}
	own, builtin, err := p.ModulesBehind("klaud.lifecycle")
	if err != nil || len(own) == 0 {
		return found, err
	}
	known, err := builtinWords(builtin)
	if err != nil {
		return found, err
	}
	for _, module := range own {
		traits := traitsIn(module)
		for _, t := range traits {
			found.traits[t] = true
		}
		lists := stringsIn(module.Rules)
		for _, setting := range p.SettingsReadBy(module) {
			value, err := ast.InterfaceToValue(setting)
			if err != nil {
				return found, err
			}
			lists = append(lists, stringsIn([]*ast.Term{ast.NewTerm(value)})...)
		}
		for _, list := range lists {
			group := len(found.all)
			for _, text := range list {
				next := probe{text: text, group: group, pattern: patternOf(text)}
				if !known[text] {
					next.traits = traits
				}
				found.all = append(found.all, next)
			}
		}
	}
	return found, nil
}

// builtinWords returns the strings of the built-in rules and settings, such as "sweep" and "infra".
func builtinWords(modules []*ast.Module) (map[string]bool, error) {
	var settings any
	if err := policy.Builtin().Setting("lifecycle", &settings); err != nil {
		return nil, err
	}
	value, err := ast.InterfaceToValue(settings)
	if err != nil {
		return nil, err
	}
	known := map[string]bool{}
	note := func(term *ast.Term) bool {
		if text, ok := term.Value.(ast.String); ok {
			known[string(text)] = true
		}
		return false
	}
	ast.WalkTerms(value, note)
	for _, module := range modules {
		ast.WalkTerms(module, note)
	}
	return known, nil
}

func traitsIn(module *ast.Module) []trait {
	traits := map[trait]bool{}
	visit := func(term *ast.Term) bool {
		switch value := term.Value.(type) {
		case ast.Ref:
			if strings.Contains(value.String(), "pull.labels") {
				traits[pullLabelTrait] = true
				return true
			}
		case ast.String:
			if t, ok := traitsByField[string(value)]; ok {
				traits[t] = true
			}
		}
		return false
	}
	for _, rule := range module.Rules {
		ast.WalkTerms(rule, visit)
	}
	return slices.Sorted(maps.Keys(traits))
}

// wording are the fields of a proposal that only say things.
var wording = []ast.Value{ast.String("reason"), ast.String("reason_zh"), ast.String("text"), ast.String("values")}

// stringsIn returns the constant strings of some syntax: those of one array or set together, and each other alone.
func stringsIn[T any](syntax []T) (lists [][]string) {
	var visit func(*ast.Term) bool
	inList := func(each func(func(*ast.Term))) {
		var list []string
		each(func(item *ast.Term) {
			if text, ok := item.Value.(ast.String); ok {
				list = append(list, string(text))
			} else {
				ast.WalkTerms(item, visit)
			}
		})
		lists = append(lists, list)
	}
	visit = func(term *ast.Term) bool {
		switch value := term.Value.(type) {
		case ast.String:
			lists = append(lists, []string{string(value)})
		case *ast.Array:
			inList(value.Foreach)
		case ast.Set:
			inList(value.Foreach)
		case ast.Object:
			value.Foreach(func(key, item *ast.Term) {
				if !slices.Contains(wording, key.Value) {
					ast.WalkTerms(key, visit)
					ast.WalkTerms(item, visit)
				}
			})
		case ast.Ref:
			// A field's name is no test, but a string in brackets can be, as in labels["mi300x"].
			for _, step := range value {
				if _, named := step.Value.(ast.String); !named || step.Location != nil && strings.ContainsAny(string(step.Location.Text), "\"`") {
					ast.WalkTerms(step, visit)
				}
			}
		default:
			return false
		}
		return true
	}
	for _, node := range syntax {
		ast.WalkTerms(node, visit)
	}
	return lists
}

var globToRegexp = strings.NewReplacer("*", ".*", "?", ".", ".", `\.`, "{", "(", ",", "|", "}", ")", "[!", "[^")

func patternOf(text string) func(string) bool {
	if !strings.ContainsAny(text, `*?[{(|^$+\`) {
		return nil
	}
	asGlob, errGlob := regexp.Compile("^" + globToRegexp.Replace(text) + "$")
	asRegexp, errRegexp := regexp.Compile(text)
	return func(value string) bool {
		return errGlob == nil && asGlob.MatchString(value) || errRegexp == nil && asRegexp.MatchString(value)
	}
}

var wordBreak = regexp.MustCompile(`[^a-z0-9]+`)

// fit says how a value holds the probe, in the ways that Rego's string functions tell apart. It is "" if it does not.
func (p probe) fit(value string) string {
	if p.pattern != nil && p.pattern(value) {
		return "pattern"
	}
	text, value := strings.ToLower(p.text), strings.ToLower(value)
	if len(text) < 2 || !strings.Contains(value, text) {
		return ""
	}
	return fmt.Sprint(strings.HasPrefix(value, text), strings.HasSuffix(value, text), slices.Contains(wordBreak.Split(value, -1), text))
}

// marks returns what the probes find in some traits. Two candidates with the same marks get the same answers.
// It also notes in matched the strings that were found.
func (p probes) marks(values map[trait][]string, matched map[string]bool) (marks []string) {
	for t := range p.traits {
		for _, value := range values[t] {
			for _, probe := range p.all {
				if fit := probe.fit(value); fit != "" {
					marks, matched[probe.text] = append(marks, fmt.Sprint(probe.group, " ", t, " ", fit)), true
				}
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(marks)))
}
