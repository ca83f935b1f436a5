package nodejs

import "github.com/sdkgen/sdkgen/internal/backend/plan"

// peer describes Pulumi's SDK for this language.
var peer = plan.Peer{
	Distribution: plan.NewSetting(`"name":\s*"([^"]*)"`, "package.json"),
	PublicNames: plan.NamesMatching(`/utilities\.ts$`,
		`^\s*export (?:declare )?(?:class|interface|function|const|type) ([\w$]+)`,
		`^    (?:declare )?public (?:/\*out\*/ )?(?:static|readonly) ([a-zA-Z$][\w$]*)[(!:]`,
		`^ +(?:readonly )?([\w$]+)\??: .*;\r?$`),
	Omits: []plan.Omission{plan.FalsySecret, plan.NestedSecret, plan.NestedConstant, plan.CollectedDefault},
}
