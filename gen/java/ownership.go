package java

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// ownership recognises the files that a generator writes without a notice.
var ownership = plan.Ownership{
	Signatures: []plan.Signature{
		{Name: "plugin.json", Matches: plan.IsPlugin},
		plan.VersionSignature,
		plan.RulesSignature("rules.json"),
		plan.GitAttributesSignature,
	},
	Built: []string{"/build", "/target"},
}
