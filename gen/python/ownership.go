package python

import "github.com/sdkgen/sdkgen/internal/backend/plan"

// ownership recognises the files that a generator writes without a notice.
var ownership = plan.Ownership{
	Signatures: []plan.Signature{
		plan.PluginSignature,
		{Name: "py.typed", Matches: plan.HasWords("")},
		{
			Name:       "/pyproject.toml",
			Matches:    plan.HasAll("[tool.setuptools.package-data]", "pulumi-plugin.json"),
			PulumiOnly: true,
		},
		plan.GitIgnoreSignature("*.pyc __pycache__ .mypy_cache dist build *.egg-info"),
		plan.GitAttributesSignature,
	},
	Built: []string{"__pycache__", "/bin", "/build", "/dist", "/venv"},
}
