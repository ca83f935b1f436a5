package nodejs

import "github.com/sdkgen/sdkgen/internal/backend/plan"

// The versions of @pulumi/pulumi that matter to an SDK.
const (
	oldestRuntime plan.Runtime = "3.142.0"
	existsSince   plan.Runtime = "3.269.0"
	// usualRuntime has all that an SDK can use.
	usualRuntime = existsSince
)

var features = plan.Features{Parameterized: "3.238.0", Extension: "3.251.0", SingleMethod: "3.171.0"}

var runtimeSetting = plan.NewSetting(`"@pulumi/pulumi":\s*"([^"]*)`, "package.json")

// usualNodeTypes is the range of @types/node for a schema that gives none.
const usualNodeTypes = "^20"

// ranges are the lowest versions that the tests compile and run an SDK with, as package.json spells them.
type ranges struct {
	pulumi, typeScript, nodeTypes string
}

func rangesFor(runtime plan.Runtime) ranges {
	pulumi := "^" + string(runtime)
	if runtime.Has(usualRuntime) {
		return ranges{pulumi: pulumi, typeScript: "^4.9.5", nodeTypes: usualNodeTypes}
	}
	// TypeScript 4.7 is the first that can read the SDK's tsconfig.json.
	return ranges{pulumi: pulumi, typeScript: "^4.7.0", nodeTypes: "^10.0.0"}
}
