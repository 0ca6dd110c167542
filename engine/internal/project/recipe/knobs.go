package recipe

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
)

// Knob is one place where a recipe sets, or could set, an engine argument that a repair moves.
type Knob struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// At tells the knob from the others of its file. Decisions name it so.
	At   string `json:"at"`
	Name string `json:"name"`
	// Value is 0 when Computed.
	Value float64 `json:"value"`
	// Computed marks a value that is no literal number, such as a shell variable.
	Computed bool `json:"computed,omitempty"`
	// Whole marks a value that must stay a whole number.
	Whole bool `json:"whole,omitempty"`
	// Unset marks a knob that the recipe lacks. Value is then the engine's default.
	Unset bool `json:"unset,omitempty"`
	// Start and End bound the number in the file's text. An unset knob goes there, between Before and After.
	Start  int    `json:"-"`
	End    int    `json:"-"`
	Before string `json:"-"`
	After  string `json:"-"`
}

// LineAndName is At without a column. Stored decisions may name any knob this way.
func (k Knob) LineAndName() string { return fmt.Sprintf("line %d, %s", k.Line, k.Name) }

// Memory is what a repair needs to know about the recipes of some configs.
type Memory struct {
	// Knobs holds each place once, however many rows and aliases lead to it.
	Knobs []Knob `json:"knobs"`
	// Without lists the recipes that have no knob and can be given none.
	Without []Lack `json:"without"`
	// SharedWith lists the other configs that run one of the files, or may do so and do not parse.
	SharedWith []string `json:"shared_with"`
	// Files lists the recipe files that exist.
	Files []string `json:"files"`
}

// Lack is a recipe, as file[:variant], that has no knob. A config that leads to no recipe is named by its key.
type Lack struct {
	Recipe string `json:"recipe"`
	// Why is one of the constants below, or "" if there is only no safe place for a knob.
	Why string `json:"why,omitempty"`
}

// Why a recipe has no knob.
const (
	lackExternal   = "external"
	lackNoRecipe   = "no-recipe"
	lackOverridden = "overridden"
	lackUnreadable = "unreadable"
)

// Memory finds the memory knobs in the recipes of the configs with some keys.
func (l *Loader) Memory(keys []string) (Memory, error) {
	memory := Memory{Knobs: []Knob{}, Without: []Lack{}, SharedWith: []string{}, Files: []string{}}
	for _, key := range keys {
		config, err := l.Project.Config(key)
		if err != nil {
			return memory, err
		}
		references := l.References(config)
		if len(references) == 0 {
			memory.Without = append(memory.Without, Lack{key, lackNoRecipe})
		}
		for _, reference := range references {
			l.addKnobs(&memory, reference)
		}
	}
	for _, file := range memory.Files {
		for _, user := range l.Users(file) {
			if !slices.Contains(keys, user.Key) {
				memory.SharedWith = appendNew(memory.SharedWith, user.Key)
			}
		}
		for _, name := range l.UnreadableUsers(file) {
			memory.SharedWith = appendNew(memory.SharedWith, name)
		}
	}
	l.nameKnobs(memory.Knobs)
	return memory, nil
}

// nameKnobs sets At, with a column only where the line and the name do not tell two knobs apart.
func (l *Loader) nameKnobs(knobs []Knob) {
	for i, knob := range knobs {
		knobs[i].At = knob.LineAndName()
		if slices.ContainsFunc(knobs, func(other Knob) bool {
			return other.File == knob.File && other.Line == knob.Line && other.Name == knob.Name && other.Start != knob.Start
		}) {
			before := l.File(knob.File).Text[:knob.Start]
			column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
			knobs[i].At = fmt.Sprintf("line %d, column %d, %s", knob.Line, column, knob.Name)
		}
	}
}

func (l *Loader) addKnobs(memory *Memory, reference Reference) {
	file := l.File(reference.File)
	variants, failure := l.Variants(reference)
	if !file.Absent {
		memory.Files = appendNew(memory.Files, file.Path)
	}
	add := func(name string, knobs []Knob, why string) {
		if len(knobs) == 0 {
			memory.Without = appendNew(memory.Without, Lack{Reference{File: file.Path, Selector: name}.String(), why})
		}
		for _, knob := range knobs {
			memory.Knobs = appendNew(memory.Knobs, knob)
		}
	}
	switch {
	case failure == Absent && !reference.Required:
		add(reference.Selector, nil, lackExternal)
	case failure != "":
		add(reference.Selector, nil, lackUnreadable)
	case reference.IsScript():
		unset, why := l.unsetFlags(file)
		add("", append(l.flagKnobs(file, 0, len(file.Text)), unset...), why)
	}
	for _, variant := range variants {
		unset, why := l.unsetFields(file, variant)
		add(variant.Name, append(l.fieldKnobs(file, variant.Root), unset...), why)
	}
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// fieldKnobs finds knobs among a variant's fields, and in the command lines that its strings hold.
func (l *Loader) fieldKnobs(file *File, node *yamldoc.Node) []Knob {
	var knobs []Knob
	for _, field := range node.Fields {
		if !l.isKnob(field.Key.Text) || field.Value.Kind == yamldoc.Null {
			knobs = append(knobs, l.fieldKnobs(file, field.Value)...)
			continue
		}
		start, end, _ := yamldoc.Span(file.Text, field.Value)
		knobs = append(knobs, l.newKnob(file, field.Key.Text, start, end))
	}
	for _, item := range node.Items {
		knobs = append(knobs, l.fieldKnobs(file, item)...)
	}
	if node.Kind == yamldoc.String && strings.Contains(node.Text, "--") {
		start, end := yamldoc.Extent(file.Text, node)
		knobs = append(knobs, l.flagKnobs(file, start, end)...)
	}
	return knobs
}

// flagKnobs finds "--flag value", "--flag=value" and the "name: value" of a heredoc, outside comments.
func (l *Loader) flagKnobs(file *File, start, end int) []Knob {
	var names []string
	for _, knob := range l.knobNames() {
		names = append(names, NamePattern(knob, "[-_]"))
	}
	if len(names) == 0 {
		return nil
	}
	name := "(" + strings.Join(names, "|") + ")"
	use := regexp.MustCompile(`(?:--(?:[\w.-]+[._-])?` + name + `["']?(?:=|(?:\s|\\\r?\n)+)|\b` + name + `\\?["']?:[ \t]+)\\?["']?([^\s"'\\,;)}]+)`)

	var knobs []Knob
	for _, match := range use.FindAllSubmatchIndex(file.Text[start:end], -1) {
		line := lineStart(file.Text, start+match[0])
		if inComment(file.Text[line : start+match[0]]) {
			continue
		}
		knobName := file.Text[start+max(match[2], match[4]) : start+max(match[3], match[5])]
		knobs = append(knobs, l.newKnob(file, string(knobName), start+match[6], start+match[7]))
	}
	return knobs
}

// inComment tells whether a shell comment has begun by the end of the start of a line.
func inComment(before []byte) bool {
	var quote byte
	for i, char := range before {
		switch {
		case char == quote:
			quote = 0
		case quote == 0 && (char == '"' || char == '\''):
			quote = char
		case quote == 0 && char == '#' && (i == 0 || before[i-1] == ' ' || before[i-1] == '\t'):
			return true
		}
	}
	return false
}

func (l *Loader) newKnob(file *File, name string, start, end int) Knob {
	written := string(file.Text[start:end])
	value, err := strconv.ParseFloat(written, 64)
	knob := Knob{File: file.Path, Line: file.lineAt(start), Name: name, Start: start, End: end}
	if knob.Computed = err != nil || strings.Trim(written, ".0123456789") != ""; !knob.Computed {
		knob.Value, knob.Whole = value, !strings.Contains(written, ".") && l.describe(name).Step != fractionStep
	}
	return knob
}

func (f *File) lineAt(offset int) int { return bytes.Count(f.Text[:offset], []byte("\n")) + 1 }
