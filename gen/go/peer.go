package golang

import "github.com/sdkgen/sdkgen/internal/backend/plan"

// peer describes the SDK that Pulumi's own generator writes for Go, which gen init replaces.
var peer = plan.Peer{
	Distribution: plan.NewSetting(`(?m)^module\s+(\S+)`, "go.mod", "*/go.mod").OrAbove(),
	PublicNames: plan.NamesMatching(`/pulumi(Utilities|Version)\.go$|/init\.go$`,
		`^(?:type|func) ([A-Z]\w*)`,
		`^func \(\w* ?\*?[A-Z]\w*\) ([A-Z]\w*)\(`,
		"^\t([A-Z]\\w*) +(?:= |\\S+ +`pulumi:)"),
	Omits: []plan.Omission{plan.PlainSecret, plan.NestedSecret, plan.NestedConstant, plan.CollectedDefault},
}
