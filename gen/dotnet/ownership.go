package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// ownership recognises the files that a generator writes without a notice.
var ownership = plan.Ownership{
	Signatures: []plan.Signature{
		plan.PluginSignature,
		plan.VersionSignature,
		plan.RulesSignature("input-rules.json"),
		{Name: "/*.csproj", Matches: plan.HasAll(`<EmbeddedResource Include="version.txt"`), PulumiOnly: true},
		plan.GitIgnoreSignature("bin obj"),
		plan.GitAttributesSignature,
	},
	Built: []string{"/bin", "/obj"},
}
