package render

import (
	"path"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// lastLine gives the verdict and what it is about, so that judging nothing does not look like a pass.
func lastLine(r report.Result, catalog i18n.Catalog) i18n.Text {
	judged, ok := scope(r, catalog)
	if !ok {
		return Summary(r, catalog)
	}
	return catalog.Format("report.last-line", i18n.Values{"summary": Summary(r, catalog), "scope": judged})
}

// scope says what was compared or read, if the report knows.
func scope(r report.Result, catalog i18n.Catalog) (i18n.Text, bool) {
	switch read := r.Read; {
	case r.Compared != nil:
		return comparison(*r.Compared, catalog), true
	case read == nil:
		return i18n.Text{}, false
	case read.AsNew > 0:
		return catalog.Format("report.as-new", i18n.Values{
			"files": counted(catalog, "file", read.AsNew), "configs": counted(catalog, "config", read.Configs),
		}), true
	case len(read.Files) == 0:
		return catalog.Format("report.read-results", i18n.Values{
			"points": counted(catalog, "point", read.Points), "evals": counted(catalog, "eval", read.Evals), "matched": read.WithBaseline,
		}), true
	}
	var names []string
	for _, file := range r.Read.Files {
		names = append(names, path.Base(file))
	}
	return catalog.Format("report.read-tree", i18n.Values{"files": names, "configs": counted(catalog, "config", r.Read.Configs)}), true
}

func comparison(c report.Compared, catalog i18n.Catalog) i18n.Text {
	id := "report.compared"
	if c.Files == 0 {
		id = "report.compared-nothing"
	} else if c.MergeBase != c.Base.SHA {
		id = "report.compared-behind"
	}
	return catalog.Format(id, i18n.Values{
		"base": revision(c.Base, catalog), "head": revision(c.Head, catalog),
		"merge_base": shortID(c.MergeBase), "files": counted(catalog, "file", c.Files),
	})
}

func revision(r report.Revision, catalog i18n.Catalog) i18n.Text {
	switch {
	case r.SHA == "":
		return catalog.Format("report.working-tree", nil)
	case r.Name == "":
		return i18n.Text{En: shortID(r.SHA)}
	}
	return i18n.Text{En: r.Name + " (" + shortID(r.SHA) + ")"}
}

func shortID(id string) string { return id[:min(len(id), 7)] }
