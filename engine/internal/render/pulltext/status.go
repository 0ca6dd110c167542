package pulltext

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/status"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

const (
	// shownItems bounds each list of a status but those of candidates. The JSON has them all.
	shownItems = 15
	// maxCell bounds a sentence in a table, in bytes once escaped.
	maxCell = 600
	// mostRows is more candidates than an issue has room for.
	mostRows = 256
)

// statusView gives the templates of a status their data, with other people's text made inert for one medium.
type statusView struct {
	*draft
	lang     i18n.Lang
	markdown bool
	// rows bounds each list of candidates.
	rows int
}

// StatusText is the status for a terminal.
func (w *Writer) StatusText(r status.Report, lang i18n.Lang) string {
	return w.write(math.MaxInt, func(d *draft) string {
		return d.render("status-text", lang, statusView{d, lang, false, math.MaxInt}.data(r))
	}) + "\n"
}

// StatusIssue is the status in Markdown, with as many rows as an issue has room for.
// It leaves out the time, so that it changes only when the work does.
func (w *Writer) StatusIssue(r status.Report) (title, body string, err error) {
	for rows := min(max(len(r.Candidates), shownItems), mostRows); ; rows = rows * 2 / 3 {
		body = w.write(math.MaxInt, func(d *draft) string {
			return d.bilingual("status", func(lang i18n.Lang) values { return statusView{d, lang, true, rows}.data(r) })
		})
		if len(body) <= MaxBytes || rows == 0 {
			break
		}
	}
	name := w.texts.Format("status.title", nil)
	body, err = within("status", body)
	return name.En + " / " + name.Zh, body, err
}

func (v statusView) data(r status.Report) values {
	var open, ended []status.Candidate
	var hours float64
	for _, c := range r.Candidates {
		if hours += c.GPUHours; c.Open() {
			open = append(open, c)
		} else {
			ended = append(ended, c)
		}
	}
	items := min(v.rows, shownItems)
	data := values{
		"at_work": r.AtWork, "max_at_work": r.MaxAtWork, "gpu_hours": tenths(hours),
		"open": section(open, v.rows, v.candidate), "ended": section(ended, v.rows, v.candidate),
		"next": section(r.Next, items, v.family), "stale": section(r.Stale, items, v.family),
		"shared_causes": section(r.SharedCauses, items, func(c status.SharedCause) string { return v.say(c.Reason, c.ReasonZh) }),
		"holds":         section(r.Holds, items, v.hold),
		"unknown":       section(r.Unknown, items, func(u fleet.Unknown) string { return v.say(u.Why.En, u.Why.Zh) }),
	}
	if !v.markdown {
		data["repository"], data["time"] = inert.Terminal(r.Repository), r.Time.Format("2006-01-02 15:04")
	}
	return data
}

func section[T, Item any](all []T, limit int, item func(T) Item) values {
	var items []Item
	for _, each := range all[:min(len(all), limit)] {
		items = append(items, item(each))
	}
	return values{"items": items, "count": len(all), "more": len(all) - len(items)}
}

func (v statusView) candidate(c status.Candidate) values {
	repairs, retries, hours, ended := strconv.Itoa(c.Repairs), strconv.Itoa(c.Retries), tenths(c.GPUHours), ""
	if b := c.Budget; b != nil {
		repairs, retries = fmt.Sprintf("%d/%d", b.Repairs, b.MaxRepairs), fmt.Sprintf("%d/%d", b.Retries, b.MaxRetries)
	}
	if c.MaxGPUHours > 0 {
		hours += "/" + tenths(c.MaxGPUHours)
	} else if c.Upstream {
		hours = "?"
	}
	if !c.Open() {
		ended = c.Ended.Format(time.DateOnly)
	}
	outcome := c.Outcome
	if outcome == "uncertain" { // It stands for several of upstream's outcomes, which say more.
		outcome = cmp.Or(c.UpstreamOutcome, outcome)
	}
	return values{
		"number": c.Number, "url": fmt.Sprintf("%s/pull/%d", v.repoURL, c.Number), "upstream": c.Upstream,
		"key": v.first(c.Keys), "more_keys": max(len(c.Keys)-1, 0), "tag": v.tag(c.Image),
		"stage": v.word("status.stage."+c.Stage, c.Stage), "outcome": v.word("word."+outcome, outcome), "ended": ended,
		"repairs": repairs, "retries": retries, "gpu_hours": hours, "waits_for": v.say(c.Waits, c.WaitsZh),
	}
}

func (v statusView) family(c fleet.Choice) values {
	days := ""
	if c.StaleDays != nil {
		days = strconv.Itoa(*c.StaleDays)
	}
	return values{"key": v.first(c.Keys), "more_keys": max(len(c.Keys)-1, 0), "tag": v.tag(c.Image), "days": days, "reason": v.say(c.Reason, c.ReasonZh)}
}

// hold begins with the family that is held, which its reason does not name.
func (v statusView) hold(h fleet.Hold) string {
	family := v.first(h.Keys)
	if len(h.Keys) > 1 {
		family += fmt.Sprintf(" +%d", len(h.Keys)-1)
	}
	if family != "" {
		family += ": "
	}
	return family + v.say(h.Reason, h.ReasonZh)
}

func (v statusView) first(keys []string) string {
	if len(keys) == 0 {
		return ""
	}
	return v.literal(keys[0])
}

// tag is the part of an image that a bump changes.
func (v statusView) tag(image string) string {
	_, tag, _ := imageref.Ref(image).Split()
	return v.literal(cmp.Or(tag, image))
}

func (v statusView) literal(text string) string {
	if v.markdown && text != "" {
		return v.code(text)
	}
	return inert.Terminal(text)
}

// word is a text of the policy or, where there is none, a name from a record.
func (v statusView) word(id, name string) string {
	if text, known := v.texts[id]; known {
		return text.In(v.lang)
	}
	return v.literal(name)
}

func (v statusView) say(english, chinese string) string {
	text := i18n.Text{En: english, Zh: chinese}
	if v.markdown {
		return v.sentence(text, v.lang, maxCell)
	}
	return inert.Terminal(strings.Join(strings.Fields(v.Mask(text.In(v.lang))), " "))
}

func tenths(hours float64) string { return strconv.FormatFloat(math.Round(hours*10)/10, 'f', -1, 64) }
