package schema

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

const randomTypes = 3

func randomObject(random *rand.Rand) pulumi.ObjectTypeSpec {
	object := pulumi.ObjectTypeSpec{Type: "object", Properties: map[string]pulumi.PropertySpec{}}
	for _, name := range []string{"a", "b", "c"} {
		t := pulumi.TypeSpec{Ref: fmt.Sprintf("#/types/p:index:T%d", random.IntN(randomTypes))}
		inner := t
		switch random.IntN(4) {
		case 0:
			t = pulumi.TypeSpec{Type: "array", Items: &inner}
		case 1:
			t = pulumi.TypeSpec{Type: "object", AdditionalProperties: &inner}
		case 2:
			t = pulumi.TypeSpec{Type: "string"}
		}
		if t.Ref == "" && random.IntN(2) == 0 {
			object.Required = append(object.Required, name)
		}
		object.Properties[name] = pulumi.PropertySpec{TypeSpec: t, ReplaceOnChanges: random.IntN(5) == 0}
	}
	return object
}

func TestReplacePathsAreTheBinders(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		spec := pulumi.PackageSpec{
			Name:      "p",
			Types:     map[string]pulumi.ComplexTypeSpec{},
			Resources: map[string]pulumi.ResourceSpec{"p:index:R": {ObjectTypeSpec: randomObject(random)}},
		}
		for i := range randomTypes {
			spec.Types[fmt.Sprintf("p:index:T%d", i)] = pulumi.ComplexTypeSpec{ObjectTypeSpec: randomObject(random)}
		}
		text, err := json.Marshal(spec)
		if err != nil {
			t.Fatal(err)
		}
		bound, err := importSpec(spec, pulumi.NewNullLoader())
		if err != nil {
			t.Fatal(err)
		}
		paths, _ := bound.Resources[0].ReplaceOnChanges()
		want := pulumi.PropertyListJoinToString(paths, func(name string) string { return name })
		got := mustLoad(t, string(text)).Resources[0].ReplacePaths
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("%s\n%s", text, diff)
		}
	}
}
