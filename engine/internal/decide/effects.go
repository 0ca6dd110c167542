package decide

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/notice"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// maxLabel is the most characters that GitHub takes in a label.
const maxLabel = 50

var reviewerForm = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[[:alnum:]][\w-]*(?:/[\w.-]+)?$`) })

// Lookups asks which permissions, teams, files and jobs the built-in rules need beside the rest of input.conversation.
func Lookups(ctx context.Context, p *policy.Policy, input any) (wanted conversation.Wanted, err error) {
	err = p.Eval(ctx, "data.klaud.conversation.wanted", input, &wanted)
	return wanted, err
}

// Audience says whom a rule's comments may mention without spelling them out, and whose comments are ours.
type Audience struct {
	// People are logins, with or without "@".
	People, Accounts []string
}

// askedEffect is an effect as a rule gives it.
type askedEffect struct {
	Rule   string
	Effect json.RawMessage
}

// Notices evaluates the notices. An effect that may not be carried out comes with its Error, and
// a notice that fails gives one effect with nothing but an Error.
func Notices(ctx context.Context, p *policy.Policy, texts *pulltext.Writer, input any, audience Audience) ([]notice.Effect, error) {
	answers, err := p.AskNotices(ctx, input)
	if err != nil {
		return nil, err
	}
	var asked []askedEffect
	var failed []notice.Effect
	for _, answer := range answers {
		if answer.Err != nil {
			failed = append(failed, notice.Effect{Rule: answer.Rule, Error: answer.Err.Error()})
		}
		for _, effect := range answer.Effects {
			asked = append(asked, askedEffect{Rule: answer.Rule, Effect: effect})
		}
	}
	effects, err := effectsOf(p, texts, asked, input, audience)
	return append(effects, failed...), err
}

type effectSettings struct {
	Notify struct {
		Markers   map[string]string `json:"markers"`
		OldStarts map[string]string `json:"old_starts"`
		Triggers  []string          `json:"triggers"`
	} `json:"notify"`
	Review struct {
		Phrase string `json:"phrase"`
	} `json:"review"`
}

type effectReader struct {
	pulltext.Notices
	markers, oldStarts map[string]string
	// sweepLabels start or stop a sweep.
	sweepLabels []string
}

func effectsOf(p *policy.Policy, texts *pulltext.Writer, asked []askedEffect, input any, audience Audience) ([]notice.Effect, error) {
	var settings effectSettings
	r := effectReader{Notices: pulltext.Notices{Writer: texts, Policy: p}}
	encoded, err := json.Marshal(input)
	var tree any
	if err := errors.Join(err, json.Unmarshal(encoded, &tree), p.Setting("", &settings),
		p.Eval(context.Background(), "data.klaud.sweep_labels.all_labels", struct{}{}, &r.sweepLabels)); err != nil {
		return nil, err
	}
	r.markers, r.oldStarts = settings.Notify.Markers, settings.Notify.OldStarts
	r.Triggers, r.Quoted = append([]string{settings.Review.Phrase}, settings.Notify.Triggers...), textsIn(tree, audience.Accounts)
	for _, person := range audience.People {
		r.Mentionable = append(r.Mentionable, strings.TrimPrefix(person, "@"))
	}
	effects := make([]notice.Effect, len(asked))
	for i, one := range asked {
		if effects[i], err = r.read(one); err != nil {
			effects[i].Body, effects[i].Error = "", err.Error()
		}
	}
	return notice.Agreed(effects), nil
}

// textsIn returns every string of an input, and each line of those that have several, apart from our own comments.
func textsIn(value any, accounts []string) (texts []string) {
	switch value := value.(type) {
	case string:
		if texts = append(texts, strings.TrimSpace(value)); strings.Contains(value, "\n") {
			for line := range strings.Lines(value) {
				texts = append(texts, strings.TrimSpace(line))
			}
		}
	case []any:
		for _, item := range value {
			texts = append(texts, textsIn(item, accounts)...)
		}
	case map[string]any:
		if author, _ := value["author"].(string); value["created_at"] != nil && value["key"] != nil && notice.Has(accounts, author) {
			return nil
		}
		for name, field := range value {
			texts = append(append(texts, name), textsIn(field, accounts)...)
		}
	}
	return texts
}

func (r effectReader) read(asked askedEffect) (notice.Effect, error) {
	var raw struct {
		Comment, Body, Template, Label, Unlabel, Review string
		Values                                          i18n.Values
		Once                                            bool
	}
	decoder := json.NewDecoder(bytes.NewReader(asked.Effect))
	decoder.DisallowUnknownFields()
	decoder.UseNumber()
	err := decoder.Decode(&raw)
	e := notice.Effect{
		Rule: asked.Rule, Comment: raw.Comment, Once: raw.Once,
		Label: strings.TrimSpace(raw.Label), Unlabel: strings.TrimSpace(raw.Unlabel), Review: strings.TrimPrefix(raw.Review, "@"),
	}
	kinds := slices.DeleteFunc([]string{e.Comment, e.Label, e.Unlabel, e.Review}, func(name string) bool { return name == "" })
	var mistyped *json.UnmarshalTypeError
	switch {
	case errors.As(err, &mistyped) && mistyped.Field != "":
		return e, fmt.Errorf("the effect %.200s is malformed: %q cannot be of the type %s", asked.Effect, strings.ToLower(mistyped.Field), mistyped.Value)
	case err != nil:
		return e, fmt.Errorf("the effect %.200s is malformed: %s", asked.Effect, strings.TrimPrefix(err.Error(), "json: "))
	case len(kinds) != 1:
		return e, errors.New(`an effect has exactly one of "comment", "label", "unlabel" and "review"`)
	case e.Comment == "" && (raw.Body != "" || raw.Template != "" || raw.Values != nil):
		return e, errors.New(`only a comment has "body", "template" or "values"`)
	case e.Comment == "":
		return e, r.checkName(e)
	case (raw.Body == "") == (raw.Template == ""), raw.Body != "" && raw.Values != nil:
		return e, errors.New(`a comment has either "body", or "template" and its "values"`)
	}
	text, err := r.text(raw.Body, raw.Template, raw.Values)
	e.Body, e.OldStart = r.marker(e.Comment)+text, r.oldStarts[e.Comment]
	return e, err
}

func (r effectReader) checkName(e notice.Effect) error {
	switch name := e.Name(); {
	case e.Review != "" && !reviewerForm().MatchString(name):
		return fmt.Errorf("%q is neither a login nor ORG/TEAM", name)
	case e.Review != "":
	case notice.Has(r.sweepLabels, name):
		return fmt.Errorf("the label %q starts or stops a sweep, so no effect may set or remove it", name)
	case len([]rune(name)) > maxLabel || strings.ContainsAny(name, "\r\n"):
		return fmt.Errorf("a label is one line of at most %d characters", maxLabel)
	}
	return nil
}

func (r effectReader) text(body, template string, values i18n.Values) (string, error) {
	if template == "" {
		return r.Body(body)
	}
	templates := r.Policy.NoticeTemplates()
	file, known := templates[template]
	if !known {
		return "", fmt.Errorf("there is no template notices/%s.tmpl%s", template, suggest.Hint(template, slices.Sorted(maps.Keys(templates))))
	}
	return r.Template(file, values)
}

func (r effectReader) marker(key string) string {
	if shared := r.markers[key]; shared != "" {
		return "<!-- " + shared + " -->\n"
	}
	return record.Notice(key)
}
