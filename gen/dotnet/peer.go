package dotnet

import "github.com/sdkgen/sdkgen/internal/backend/plan"

// peer describes Pulumi's SDK for this language.
var peer = plan.Peer{
	Distribution: plan.NewSetting(`(?m)^namespace (\S+)`, "Provider.cs"),
	PublicNames: plan.NamesMatching(`/Utilities\.cs$`,
		`^ +public (?:static |sealed |partial |readonly )*(?:class|struct|enum) (\w+)`,
		`^ +public (?:static |readonly |new )*[\w.:<>,?\[\] ]+ (\w+)(?: \{ get|;|\r?$)`),
	Omits: []plan.Omission{plan.PlainSecret, plan.NestedConstant},
}
