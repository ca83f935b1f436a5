package python

import "github.com/sdkgen/sdkgen/internal/backend/plan"

// peer describes Pulumi's SDK for this language.
var peer = plan.Peer{
	Distribution: plan.NewSetting(`(?m)(?:^\s*name = |setup\(\s*name=)["']([^"']*)`, "pyproject.toml", "setup.py"),
	PublicNames: plan.NamesMatching(`/(_utilities|setup)\.py$`,
		`^class ([a-zA-Z]\w*)[(:]`,
		`^(?:    )?def ([a-zA-Z]\w*)\(`,
		`^    ([A-Z][A-Z0-9_]*) = `),
	Omits: []plan.Omission{plan.NestedSecret, plan.NestedConstant, plan.NestedDefault, plan.CollectedDefault},
}
