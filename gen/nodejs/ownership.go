package nodejs

import (
	"encoding/json"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// ownership recognises the files that a generator writes without a notice.
var ownership = plan.Ownership{
	Signatures: []plan.Signature{
		{Name: "/package.json", Matches: isGeneratedManifest},
		{Name: "/tsconfig.json", Matches: plan.HasAll(`"stripInternal"`, `"utilities.ts"`), PulumiOnly: true},
		{Name: "/scripts/postinstall.js", Matches: plan.HasAll("execSync", "tsc"), PulumiOnly: true},
		plan.GitIgnoreSignature("node_modules/ bin/"),
		plan.GitAttributesSignature,
	},
	Built: []string{"node_modules", "/bin", "/dist"},
}

// isGeneratedManifest recognises a package.json by its plugin, and by having no scripts but those of a generator.
func isGeneratedManifest(content string) bool {
	var manifest struct {
		Scripts map[string]string
		Pulumi  plan.Plugin
	}
	if json.Unmarshal([]byte(content), &manifest) != nil {
		return false
	}
	for name := range manifest.Scripts {
		if name != "build" && name != "install" && name != "postinstall" {
			return false
		}
	}
	return manifest.Pulumi.Resource
}
