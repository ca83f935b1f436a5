package dotnet_test

import (
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/dotnet"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

func TestAMethodDoesNotHideTheHelpersFromAnOutput(t *testing.T) {
	pkg := schematest.Load(t, `
name: p
types:
  p:index:Size: {type: integer, enum: [{name: One, value: 1}]}
resources:
  p:index:Shelf:
    properties:
      size: {oneOf: [{$ref: "#/types/p:index:Size"}, {type: string}]}
    methods: {utilities: "p:index:Shelf/utilities"}
functions:
  p:index:Shelf/utilities: {inputs: {properties: {__self__: {$ref: "#/resources/p:index:Shelf"}}}}`)
	sdk, _ := schematest.Plan(pkg, dotnet.Plan, plan.Options{})
	source := schematest.Print(sdk.Files)["Shelf.cs"]
	if !strings.Contains(source, "value => global::Pulumi.P.Utilities.Member<") {
		t.Errorf("the output does not name the helpers' class in full:\n%s", source)
	}
}
