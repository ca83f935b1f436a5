package golang

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// ownership recognises the files that a generator writes without a notice.
var ownership = plan.Ownership{
	Signatures: []plan.Signature{
		plan.PluginSignature,
		{Name: "/" + goModName, Matches: isUnedited, PulumiOnly: true},
		plan.GitAttributesSignature,
	},
	Additions: map[string]func(string) bool{goModName: hasAdditions},
	Built:     []string{"/bin", "/vendor"},
}

func isUnedited(goMod string) bool { return !hasAdditions(goMod) }

// hasAdditions reports whether a go.mod holds anything besides what a generator and go mod tidy put there.
func hasAdditions(goMod string) bool {
	file, err := modfile.Parse(goModName, []byte(goMod), nil)
	if err != nil {
		return true
	}
	directives := len(file.Replace) + len(file.Exclude) + len(file.Retract) +
		len(file.Tool) + len(file.Godebug) + len(file.Ignore)
	return directives > 0 || slices.ContainsFunc(file.Require, func(required *modfile.Require) bool {
		return !required.Indirect && required.Mod.Path != pulumiModule && required.Mod.Path != semverModule
	})
}

const packageCommentFile = "doc.go"

var (
	packageClause = regexp.MustCompile(`(?m)^package \w+`)
	stockComment  = regexp.MustCompile(
		`^\s*Package \w+ exports types, functions, subpackages for provisioning \S+ resources\.\s*$`)
)

// packageCommentSignature recognises Pulumi's doc.go, which has the package's description or else a stock sentence.
func packageCommentSignature(pkg *model.Package) plan.Signature {
	withoutSlashes := strings.NewReplacer("//", "")
	isDescription := plan.HasWords(withoutSlashes.Replace(pkg.Description))
	matches := func(content string) bool {
		comment := withoutSlashes.Replace(packageClause.ReplaceAllString(content, ""))
		return isDescription(comment) || stockComment.MatchString(comment)
	}
	return plan.Signature{Name: packageCommentFile, PulumiOnly: true, Matches: matches}
}
