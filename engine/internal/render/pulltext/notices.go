package pulltext

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"text/template"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// zeroWidth shows as nothing, and breaks a word for GitHub and for bots that search the raw text.
const zeroWidth = "\u200b"

// minQuote keeps a title such as "<" from being found all over a body.
const minQuote = 4

type noticePatterns struct{ mention, atEntity, active, markup, inCode, word, command *regexp.Regexp }

var patterns = sync.OnceValue(func() noticePatterns {
	return noticePatterns{
		mention:  regexp.MustCompile(`@(?:[[:alnum:]][\w-]*(?:/[\w-]+)?)?`),
		atEntity: regexp.MustCompile(`(?i)&(#0*64;?|#x0*40;?|commat;)`),
		// active finds what mentions, links, embeds or hides.
		active: regexp.MustCompile("[<`]|" + `(?:^|[^[:alnum:]])@|\][(:\[]|://|#\d|&#|(?i:www\.|gh-\d)`),
		// markup finds the start of an HTML tag, of a link's address and of an image.
		markup:  regexp.MustCompile(`</?[[:alpha:]][[:alnum:]]*|\]\(|!\[`),
		inCode:  regexp.MustCompile("\\B`" + `\x{e000}(\d{1,9})\x{e001}` + "`\\B"),
		word:    regexp.MustCompile(`^[[:alnum:]][\w./-]*$`),
		command: regexp.MustCompile(`(?m)(^|[\r\x{2028}\x{2029}\x{85}\v\f])([\s\p{Z}]*)/`),
	}
})

// Notices writes the comments that effects ask for.
type Notices struct {
	*Writer
	Policy *policy.Policy
	// Quoted holds the texts that other people wrote, and Mentionable the logins that a rule may work out and mention.
	Quoted, Mentionable []string
	// Triggers are the phrases that start other bots.
	Triggers []string
}

// Body finishes Markdown that a rule put together. The rule may have copied other people's text into it,
// so each such text that is found is quoted. One that the rule has altered is not found, so what
// could harm is also taken out of the rest.
func (n Notices) Body(body string) (string, error) {
	d := &draft{Writer: n.Writer}
	covered := make([]bool, len(body)+1)
	for _, text := range n.Quoted {
		if len(text) < minQuote || !strings.Contains(body, text) || !n.isActive(text) {
			continue
		}
		for from := 0; strings.Contains(body[from:], text); from++ {
			from += strings.Index(body[from:], text)
			copy(covered[from:], slices.Repeat([]bool{true}, len(text)))
		}
	}
	var out strings.Builder
	for start, end := 0, 1; end <= len(body); end++ {
		if end < len(body) && covered[end] == covered[start] {
			continue
		}
		if covered[start] {
			out.WriteString(d.quoted(body[start:end]))
		} else {
			out.WriteString(body[start:end])
		}
		start = end
	}
	body = patterns().markup.ReplaceAllStringFunc(withoutMentions(out.String(), n.mayMention), n.unlessSpelt)
	return n.seal(d.finish(d.withCodeSpans(body)))
}

// unlessSpelt breaks markup that the overlay does not hold, since that can only have come from the input.
func (n Notices) unlessSpelt(markup string) string {
	if n.Policy.SpellsMarkup(markup) {
		return markup
	}
	return markup[:1] + zeroWidth + markup[1:]
}

// withCodeSpans shows as code each quote that stands alone between backticks, where it would otherwise lose its punctuation.
func (d *draft) withCodeSpans(text string) string {
	return patterns().inCode.ReplaceAllStringFunc(text, func(span string) string {
		i, _ := strconv.Atoi(patterns().inCode.FindStringSubmatch(span)[1]) // Nine digits always parse.
		if i >= len(d.quotes) {
			return span
		}
		return d.placeholder(d.quotes[i].text, fit(d.quotes[i].text, maxSentence, inert.Code))
	})
}

func (n Notices) mayMention(login string) bool {
	return login != "" && (slices.ContainsFunc(n.Mentionable, func(other string) bool { return strings.EqualFold(other, login) }) || n.Policy.Spells(login))
}

// isActive leaves out what the engine itself gives a rule to use: a code owner, or an address in the repository.
func (n Notices) isActive(text string) bool {
	if login, isMention := strings.CutPrefix(text, "@"); isMention && slices.Contains(n.Mentionable, login) {
		return false
	}
	return patterns().active.MatchString(text) && !n.isOwnAddress(text)
}

func (w *Writer) isOwnAddress(text string) bool {
	rest, ours := strings.CutPrefix(text, w.repoURL+"/")
	return ours && w.repoURL != "" && patterns().word.MatchString(strings.Replace(rest, "#", "", 1)) && !strings.Contains(rest, "..")
}

func withoutMentions(text string, keep func(login string) bool) string {
	text = patterns().atEntity.ReplaceAllString(text, "&amp;$1")
	var out strings.Builder
	done := 0
	for _, at := range patterns().mention.FindAllStringIndex(text, -1) {
		// After a letter or a digit, "@" is part of an email address or of an image's digest.
		if inWord := at[0] > 0 && patterns().word.MatchString(text[at[0]-1:at[0]]); !inWord && !keep(text[at[0]+1:at[1]]) {
			out.WriteString(text[done:at[0]+1] + zeroWidth)
			done = at[0] + 1
		}
	}
	return out.String() + text[done:]
}

// quoted stands for other people's text. Its mentions are broken even in code, where bots still find them.
func (d *draft) quoted(text string) string {
	text = withoutMentions(d.Mask(text), func(string) bool { return false })
	if strings.Contains(strings.TrimSpace(text), "\n") {
		return d.placeholder(text, fit(text, maxLog, inert.Block))
	}
	return d.placeholder(text, fit(text, maxSentence, sentence))
}

// Template renders a template in English and, if that comes out differently, in Chinese too. Every value is quoted.
func (n Notices) Template(file policy.File, given i18n.Values) (string, error) {
	d := &draft{Writer: n.Writer}
	data := d.quoteAll(given)
	var halves []string
	for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
		t := template.New(file.Name).Option("missingkey=error")
		_, err := t.Funcs(n.functions(t, lang)).Funcs(template.FuncMap{
			"say": func(id string, fill i18n.Values) string { return n.texts.Format(id, fill).In(lang) },
			"setting": func(path string) (value any, err error) {
				err = n.Policy.Setting(path, &value)
				return value, err
			},
		}).Parse(string(file.Data))
		if err != nil {
			return "", err
		}
		half, err := execute(t, file.Name, data)
		if err != nil {
			return "", err
		}
		halves = append(halves, half)
	}
	if halves[0] != halves[1] {
		halves[0] = d.text("bilingual", values{"english": halves[0], "chinese": halves[1]}).En
	}
	return n.seal(d.finish(d.withCodeSpans(halves[0])))
}

// quoteAll leaves a plain word as it is, so that a template can compare it or put it into an address.
func (d *draft) quoteAll(value any) any {
	switch value := value.(type) {
	case string:
		if (d.isOwnAddress(value) || patterns().word.MatchString(value) && plain(value) == value) && d.Mask(value) == value {
			return value
		}
		return d.quoted(value)
	case json.Number:
		if whole, err := value.Int64(); err == nil {
			return whole
		}
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = d.quoteAll(item)
		}
		return items
	case map[string]any:
		fields := map[string]any{}
		for name, field := range value {
			fields[fmt.Sprint(d.quoteAll(name))] = d.quoteAll(field)
		}
		return fields
	}
	return value
}

// seal keeps a comment from giving orders to other bots, whoever wrote the words.
func (n Notices) seal(text string) (string, error) {
	text = patterns().command.ReplaceAllString(strings.TrimSpace(text), "${1}${2}"+zeroWidth+"/")
	for _, phrase := range n.Triggers {
		text = regexp.MustCompile(`(?i)`+regexp.QuoteMeta(phrase)).ReplaceAllStringFunc(text, func(found string) string {
			return strings.Join(strings.SplitN(found, "", 2), zeroWidth)
		})
	}
	text, err := within("comment", text)
	if text == "" {
		err = cmp.Or(err, errors.New("the comment is empty"))
	}
	return text, err
}
