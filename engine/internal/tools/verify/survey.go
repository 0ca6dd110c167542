package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/recipe"
)

// maxClasses bounds the explorations of one run, so that the check of a proposed overlay ends within its time limit.
const maxClasses = 8

// class is the candidates that the overlay treats alike. The first is explored for them all.
type class struct {
	members []subject
	// marks are what the overlay's Rego can see of them, and budgets their settings as text.
	marks   []string
	budgets string
	// all is true when the overlay tells no configs apart, so that the first stands for every one.
	all bool
}

// survey sorts a repository's configs into classes.
type survey struct {
	policy  *policy.Policy
	options Options
	probes  probes
	// scoped is true when the settings give some clusters or configs budgets of their own.
	scoped  bool
	recipes *recipe.Loader
	matched map[string]bool

	classes []*class
	gaps    []Gap
}

// takeSurvey returns the classes to explore, and what they leave out. It reads one config if the overlay tells none apart.
func takeSurvey(ctx context.Context, p *policy.Policy, options Options) (*survey, error) {
	s := &survey{policy: p, options: options, matched: map[string]bool{}}
	var scopes struct{ Clusters, Configs map[string]struct{} }
	found, err := readProbes(p)
	if err := errors.Join(err, p.Setting("lifecycle", &scopes)); err != nil {
		return nil, err
	}
	s.probes, s.scoped = found, len(scopes.Clusters)+len(scopes.Configs) > 0
	if err := s.addConfigs(ctx); err != nil {
		return nil, err
	}
	if len(s.classes) == 0 {
		if err := s.add(ctx, standIn(options.Key)); err != nil {
			return nil, err
		}
		if s.scoped && options.Key == "" {
			s.gaps = append(s.gaps, Gap{Reason: noRepository})
		}
	}
	if err := s.addInvented(ctx); err != nil {
		return nil, err
	}
	s.limit()
	s.classes[0].all = !s.tellsApart() && options.Key == ""
	return s, nil
}

func (s *survey) tellsApart() bool { return s.scoped || len(s.probes.traits) > 0 }

// keys returns the configs to consider. A repository that cannot be read has none, since check reports why.
func (s *survey) keys() []string {
	if s.options.Tree == nil {
		return nil
	}
	opened, err := project.Open(s.options.Tree, s.policy)
	if err == nil {
		s.recipes, err = recipe.Open(opened)
	}
	switch {
	case err != nil:
		return nil
	case s.options.Key == "":
		return sortedSet(opened.Keys())
	case s.tellsApart() && len(opened.Keys()) > 1:
		s.gaps = append(s.gaps, Gap{Reason: otherKeys})
	}
	return slices.DeleteFunc(opened.Keys(), func(key string) bool { return key != s.options.Key })
}

func (s *survey) addConfigs(ctx context.Context) error {
	var invalid []string
	for _, key := range s.keys() {
		config, err := subjectOf(ctx, s.recipes, key)
		if err != nil {
			invalid = append(invalid, key)
			continue
		}
		if err := s.add(ctx, config); err != nil || !s.tellsApart() {
			return err
		}
	}
	if len(invalid) > 0 && s.tellsApart() {
		s.gaps = append(s.gaps, Gap{invalidConfigs, invalid})
	}
	return ctx.Err()
}

// add puts a candidate in its class, or in several if the overlay tells its jobs apart.
func (s *survey) add(ctx context.Context, candidate subject) error {
	if s.options.Image != "" || !s.probes.traits[imageTrait] {
		candidate.image = cmp.Or(s.options.Image, standInImage)
	}
	limits, err := settingsOf(ctx, s.policy, candidate)
	if err != nil {
		return err
	}
	names := []string{""}
	if s.probes.traits[jobNameTrait] || len(candidate.runners) > 1 {
		for _, job := range slices.Concat(candidate.jobs[snapshot.Smoke], candidate.jobs[snapshot.Sweep]) {
			names = append(names, job.Name)
		}
	}
	for _, candidate.job = range names {
		next := class{marks: s.probes.marks(candidate.traits(), s.matched), budgets: fmt.Sprint(limits)}
		at := slices.IndexFunc(s.classes, func(c *class) bool { return c.budgets == next.budgets && slices.Equal(c.marks, next.marks) })
		if at < 0 {
			at, s.classes = len(s.classes), append(s.classes, &next)
		}
		if c := s.classes[at]; len(c.members) == 0 || c.members[len(c.members)-1].key != candidate.key {
			c.members = append(c.members, candidate)
		}
	}
	return nil
}

func (s subject) traits() map[trait][]string {
	smoke, _ := s.followed(snapshot.Smoke)
	sweep, _ := s.followed(snapshot.Sweep)
	return map[trait][]string{
		keyTrait: {s.key}, fileTrait: {s.file}, imageTrait: {s.image}, pullLabelTrait: s.labels,
		jobNameTrait: {smoke.Name, sweep.Name}, jobLabelTrait: slices.Concat(smoke.Labels, sweep.Labels),
	}
}

// plainWord is a string that could be a label or a part of an image's name.
var plainWord = regexp.MustCompile(`^[\w.:/@-]{2,}$`)

// addInvented gives the first candidate the labels and images that the overlay looks for and no config has.
func (s *survey) addInvented(ctx context.Context) error {
	wanted := map[trait][]string{}
	var unmatched []string
	for _, p := range s.probes.all {
		plain, tried := plainWord.MatchString(p.text), false
		for _, t := range p.traits {
			// No config says which labels a person sets.
			if plain && (t == pullLabelTrait || !s.matched[p.text] && (t == jobLabelTrait || t == imageTrait && s.options.Image == "")) {
				wanted[t], tried = append(wanted[t], p.text), true
			}
		}
		if !tried && !s.matched[p.text] && len(p.traits) > 0 && (plain || p.pattern != nil) {
			unmatched = append(unmatched, p.text)
		}
	}
	if len(unmatched) > 0 {
		s.gaps = append(s.gaps, Gap{unmatchedStrings, sortedSet(unmatched)})
	}
	base := s.classes[0].members[0]
	labelled, relabelled := base, base
	labelled.labels, relabelled.jobLabels = sortedSet(wanted[pullLabelTrait]), sortedSet(wanted[jobLabelTrait])
	err := errors.Join(s.addOnce(ctx, relabelled), s.addOnce(ctx, labelled))
	for _, part := range sortedSet(wanted[imageTrait]) {
		base.image = imageWith(part)
		err = errors.Join(err, s.addOnce(ctx, base))
	}
	return err
}

// addOnce adds a variant of a candidate, unless the overlay cannot tell it from one that is there.
func (s *survey) addOnce(ctx context.Context, variant subject) error {
	limits, err := settingsOf(ctx, s.policy, variant)
	next := class{members: []subject{variant}, marks: s.probes.marks(variant.traits(), s.matched), budgets: fmt.Sprint(limits)}
	if !slices.ContainsFunc(s.classes, func(c *class) bool { return slices.Equal(c.marks, next.marks) }) {
		s.classes = append(s.classes, &next)
	}
	return err
}

// imageWith returns an image whose name starts with a part that has a slash, or else ends with the part.
func imageWith(part string) string {
	switch name, tag, _ := strings.Cut(part, ":"); {
	case !strings.Contains(name, "/") && tag == "":
		return "example/engine:" + strings.Trim(name, "-.")
	case !strings.Contains(name, "/"):
		return "example/" + cmp.Or(name, "engine") + ":" + tag
	case strings.HasSuffix(name, "/"):
		return name + "engine:v2.0.0"
	default:
		return name + ":" + cmp.Or(tag, "v2.0.0")
	}
}

// limit keeps maxClasses, preferring those that show the overlay something new.
func (s *survey) limit() {
	var novel, rest []*class
	seen := map[string]bool{}
	for _, c := range s.classes {
		before := len(seen)
		for _, mark := range append([]string{c.budgets}, c.marks...) {
			seen[mark] = true
		}
		if len(seen) > before {
			novel = append(novel, c)
		} else {
			rest = append(rest, c)
		}
	}
	if s.classes = slices.Concat(novel, rest); len(s.classes) <= maxClasses {
		return
	}
	var left []string
	for _, c := range s.classes[maxClasses:] {
		left = append(left, c.members[0].key)
	}
	s.classes, s.gaps = s.classes[:maxClasses], append(s.gaps, Gap{tooMany, sortedSet(left)})
}

func sortedSet(texts []string) []string { return slices.Compact(slices.Sorted(slices.Values(texts))) }
