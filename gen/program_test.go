package gen_test

import (
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
)

// tests/docs shows that programs compile. This test shows that each use prints the code that it should.
func TestProgramsSetOmitAndRead(t *testing.T) {
	pkg := schematest.Load(t, `
name: p
types:
  p:index:Lid: {type: object, properties: {hinge: {type: boolean}, tint: {type: string}}, required: [tint]}
resources:
  p:index:Jar:
    inputProperties: {lid: {$ref: "#/types/p:index:Lid"}, maxSize: {type: integer}, label: {type: string}}
    requiredInputs: [label]
    properties: {fillLevel: {type: number}}
    methods: {shake: "p:index:Jar/shake"}
functions:
  p:index:Jar/shake: {inputs: {properties: {__self__: {$ref: "#/resources/p:index:Jar"}, hard: {type: boolean}}}}`)
	jar := pkg.Resources[0]
	lid := pkg.Objects[0]
	uses := []program.Use{
		program.Construct(jar), program.Omit(jar.Inputs[0]), program.Set(jar.Inputs[1]),
		program.Set(lid.Properties[0]), program.Omit(lid.Properties[1]), program.Read(jar.Outputs[0]),
		program.Call(jar.Methods[0]), program.Set(jar.Methods[0].Params()[0]),
	}
	want := map[string]string{
		"nodejs": `const example = new p.Jar("example", { lid: { hinge: true, }, }); ` +
			`export const output = example.fillLevel; const result = example.shake({ hard: true, });`,
		"python": `example = p.Jar( "example", lid=p.LidArgs( hinge=True, ), ) ` +
			`pulumi.export("output", example.fill_level) example.shake( hard=True, )`,
		"go": `example, err := p.NewJar(ctx, "example", &p.JarArgs{ Lid: p.LidArgs{ Hinge: pulumi.Bool(true), }, }) ` +
			`if err != nil { return err } ctx.Export("output", example.FillLevel) ` +
			`return example.Shake(ctx, &p.JarShakeArgs{ Hard: pulumi.Bool(true), }) }) }`,
		"java": `var example = new Jar("example", JarArgs.builder() ` +
			`.lid(LidArgs.builder() .hinge(true) .build()) .build()); ` +
			`ctx.export("output", example.fillLevel()); ` +
			`example.shake(JarShakeArgs.builder() .hard(true) .build()); }); } }`,
		"dotnet": `var example = new Pulumi.P.Jar("example", new Pulumi.P.JarArgs { ` +
			`Lid = new Pulumi.P.Inputs.LidArgs { Hinge = true, }, }); ` +
			`example.Shake(new Pulumi.P.JarShakeArgs { Hard = true, }); ` +
			`return new Dictionary<string, object?> { ["output"] = example.FillLevel, }; });`,
	}
	plans, _ := languages.Plan(pkg, languages.All, nil)
	for _, planned := range plans {
		got := printer.String(planned.Program(uses).Print)
		if want[planned.Name] == "" || !strings.HasSuffix(strings.Join(strings.Fields(got), " "), want[planned.Name]) {
			t.Errorf("%s: got\n%s\nwant it to end with\n%s", planned.Name, got, want[planned.Name])
		}
	}
}
