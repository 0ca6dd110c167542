package check

import (
	"context"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// All judges a whole tree as if it were new. It leaves out the built-in changelog/ rules: they
// hold a change's own entries to today's configs, which years of entries cannot meet.
func All(ctx context.Context, subject change.Subject, p *policy.Policy) (Outcome, error) {
	facts, err := change.GatherAsNew(subject, p)
	if err != nil {
		return Outcome{}, err
	}
	const history = "changelog"
	categories := slices.DeleteFunc(p.CategoriesReading("check"), func(category string) bool { return category == history })
	builtin := policy.Builtin().RuleIDs()
	for _, id := range p.RuleIDs() {
		if strings.HasPrefix(id, history+"/") && !slices.Contains(builtin, id) {
			categories = append(categories, id)
		}
	}
	return applyRules(ctx, facts, p, categories)
}
