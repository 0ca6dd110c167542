package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// sweepText gives a sweep's size in one line, and then a line for each cluster if there are several.
func sweepText(sweep *report.Sweep, catalog i18n.Catalog, lang i18n.Lang) string {
	if sweep == nil {
		return ""
	}
	text := inert.Terminal(sweepTotal(*sweep, catalog).In(lang)) + "\n"
	if len(sweep.Clusters) == 1 {
		return text
	}
	for _, cluster := range sweep.Clusters {
		line := catalog.Format("report.sweep.cluster", i18n.Values{"cluster": cluster.Cluster, "size": jobCounts(cluster.JobCounts, catalog)})
		text += "  " + inert.Terminal(line.In(lang)) + "\n"
	}
	return text
}

func sweepMarkdown(sweep *report.Sweep, catalog i18n.Catalog, lang i18n.Lang) string {
	if sweep == nil {
		return ""
	}
	var out strings.Builder
	fmt.Fprintf(&out, "\n%s\n", inert.Markdown(sweepTotal(*sweep, catalog).In(lang)))
	if len(sweep.Clusters) > 1 {
		fmt.Fprintf(&out, "\n| %s |\n| --- | ---: | ---: | ---: | ---: |\n", catalog.Format("report.sweep.columns", nil).In(lang))
		for _, c := range sweep.Clusters {
			fmt.Fprintf(&out, "| %s | %d | %d | %d | %d |\n", inert.Markdown(c.Cluster), c.Jobs, c.JobGPUs, c.Evals, c.EvalGPUs)
		}
	}
	return out.String()
}

func sweepTotal(sweep report.Sweep, catalog i18n.Catalog) i18n.Text {
	const shown = 5
	names := sweep.Uncounted
	if len(names) > shown {
		names = slices.Concat(names[:shown], []string{"…"})
	}
	size := jobCounts(sweep.JobCounts, catalog)
	if len(sweep.Clusters) == 1 {
		size = catalog.Format("report.sweep.on", i18n.Values{"size": size, "cluster": sweep.Clusters[0].Cluster})
	}
	id := "report.sweep"
	if len(names) > 0 && len(sweep.Clusters) == 0 {
		id = "report.sweep.unknown"
	} else if len(names) > 0 {
		id = "report.sweep.at-least"
	}
	return catalog.Format(id, i18n.Values{"size": size, "reason": catalog.Format("report.sweep.uncounted", i18n.Values{"names": names})})
}

func jobCounts(counts report.JobCounts, catalog i18n.Catalog) i18n.Text {
	withGPUs := func(noun string, count, gpus int) i18n.Text {
		if count == 0 {
			return counted(catalog, noun, count)
		}
		return catalog.Format("report.sweep.with-gpus", i18n.Values{"count": counted(catalog, noun, count), "gpus": counted(catalog, "gpu", gpus)})
	}
	return catalog.Format("report.sweep.size", i18n.Values{
		"jobs": withGPUs("job", counts.Jobs, counts.JobGPUs), "evals": withGPUs("eval", counts.Evals, counts.EvalGPUs),
	})
}
