package schema_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/gen/schematest"
)

func TestADiscriminatorsMappingNamesMembers(t *testing.T) {
	pkg := schematest.Load(t, `
name: p
types:
  p:pets/v1:Cat: {type: object, properties: {kind: {type: string}}}
  p:index:Dog: {type: object, properties: {kind: {type: string}}}
resources:
  p:index:Home:
    properties:
      pet:
        oneOf: [{$ref: "#/types/p:pets%2Fv1:Cat"}, {$ref: "#/types/p:index:Dog"}]
        discriminator:
          propertyName: kind
          mapping:
            cat: "#/types/p:pets%2Fv1:Cat"
            kitten: "#/types/p:pets/v1:Cat"
            dog: "p:index:Dog"
            fish: "#/types/p:index:Fish"`)
	got := map[string]string{}
	for value, object := range pkg.Resources[0].Outputs[0].Type.Union.Mapping {
		got[value] = object.Name
	}
	if diff := cmp.Diff(map[string]string{"cat": "Cat", "kitten": "Cat", "dog": "Dog"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
