package golang

import (
	"regexp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// ownership recognises the files that a generator writes without a notice.
var ownership = plan.Ownership{
	Signatures: []plan.Signature{
		plan.PluginSignature,
		{Name: "/" + goModName, Matches: func(content string) bool { return !hasAdditions(content) }, PulumiOnly: true},
		plan.GitAttributesSignature,
	},
	Additions: map[string]func(string) bool{goModName: hasAdditions},
	Built:     []string{"/bin", "/vendor"},
}

const packageCommentFile = "doc.go"

var (
	packageClause = regexp.MustCompile(`(?m)^package \w+`)
	stockComment  = regexp.MustCompile(`^\s*Package \w+ exports types, functions, subpackages for provisioning \S+ resources\.\s*$`)
)

// packageCommentSignature recognises Pulumi's doc.go, which has the package's description or else a stock sentence.
func packageCommentSignature(pkg *model.Package) plan.Signature {
	withoutSlashes := strings.NewReplacer("//", "")
	isDescription := plan.HasWords(withoutSlashes.Replace(pkg.Description))
	return plan.Signature{Name: packageCommentFile, PulumiOnly: true, Matches: func(content string) bool {
		comment := withoutSlashes.Replace(packageClause.ReplaceAllString(content, ""))
		return isDescription(comment) || stockComment.MatchString(comment)
	}}
}
