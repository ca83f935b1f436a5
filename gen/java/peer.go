package java

import "github.com/sdkgen/sdkgen/internal/backend/plan"

// peer describes Pulumi's SDK for this language.
var peer = plan.Peer{
	Distribution: plan.NewSetting(`(?s)groupId = "([^"]*)".*?artifactId = "([^"]*)"`, "build.gradle"),
	PublicNames: plan.NamesMatching(`/Utilities\.java$`,
		`^ *public (?:static )?(?:final )?(?:class|enum) (\w+)`,
		`^ +public (?:static )?[\w.<>,?\[\] @]+ (\w+)\(`),
	Omits: []plan.Omission{plan.Secret, plan.PlainSecret, plan.NestedSecret, plan.NestedConstant},
}
