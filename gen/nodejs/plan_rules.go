package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// rulesPath has a second dot, so that the file of no resource or function can have the same name.
// Other files reach the rules through utilities.ts, which loads them on first use.
const rulesPath = "utilities.rules.ts"

func (p *planner) addRules() {
	isJSON := func(of *model.Type) bool { return !of.IsStringLike() }
	p.rules = rules.Plan(p.pkg, rules.Dialect{IsJSON: isJSON})
	// All of the file's exports are internal.
	declarations := plan.Text(declarationForm.pathOf(rulesPath), emptyModuleHeader)
	p.addRuntimeFile(plan.File{Path: rulesPath, Print: p.printRules}, declarations)
}
