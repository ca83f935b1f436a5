package javasdk_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

var largest = flag.Bool("largest", false, "also compile the largest classes that gen accepts, which takes minutes")

type object = map[string]any

var text = object{"type": "string"}

// write returns the path of a schema that has the given parts.
func write(t *testing.T, name string, parts object) string {
	t.Helper()
	parts["name"] = name
	parts["version"] = "1.0.0"
	content, err := json.Marshal(parts)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	golden.Tree{"schema.json": string(content)}.Write(t, dir)
	return filepath.Join(dir, "schema.json")
}

// numbered returns count entries. The key of each entry is the format, filled in with the entry's number.
func numbered(count int, format string, value func(i int) any) object {
	entries := object{}
	for i := range count {
		entries[fmt.Sprintf(format, i)] = value(i)
	}
	return entries
}

func enumOf(count int) object {
	members := make([]object, count)
	for i := range members {
		members[i] = object{"value": fmt.Sprint("v", i)}
	}
	return object{"type": "string", "enum": members}
}

func ref(token string) object { return object{"$ref": "#/types/" + token} }

// Each SDK is just past a limit, and the program shows that nothing was lost in working around it.
func TestPastTheLimitsOfTheJVM(t *testing.T) {
	long := strings.Repeat("é\x00🍏", 20_000)
	longName := "Long" + strings.Repeat("x", 300)
	inputs := numbered(1500, "p%d", func(i int) any {
		defaultInfo := object{"environment": []string{fmt.Sprint("HUGE_", i)}}
		return object{"type": "integer", "default": i, "defaultInfo": defaultInfo}
	})
	inputs["text"] = object{"type": "string", "default": long}
	inputs["most"] = ref("huge:index:Most")
	inputs["more"] = ref("huge:index:More")
	aliases := make([]object, 9000)
	for i := range aliases {
		aliases[i] = object{"type": fmt.Sprint("huge:old:Wide", i)}
	}
	base := object{"name": "base", "version": "1.0.0"}
	schema := write(t, "huge", object{
		"types": object{"huge:index:Most": enumOf(2400), "huge:index:More": enumOf(4000)},
		"resources": object{
			"huge:index:Wide":        object{"inputProperties": inputs, "aliases": aliases},
			"huge:index:" + longName: object{},
		},
		"functions":        numbered(1501, "huge:index:f%04d", func(int) any { return object{} }),
		"parameterization": object{"baseProvider": base, "parameter": []byte(long)},
	})
	sdk := generate(t, schema)
	project := toolchain.NewProject(t, "java", sdk)
	project.AddProgram("limits", `import com.pulumi.huge.*; import com.pulumi.huge.enums.*;
public class Main {
    public static void main(String[] args) {
        java.util.List<Runnable> calls = java.util.List.of(HugeFunctions::f0000, HugeFunctions::f1500);
        var built = WideArgs.builder().most(Most.V2399).more(More.V3999).build();
        for (var value : java.util.List.of(built.p0(), built.p999(), built.more(), built.text())) {
            System.out.println(com.pulumi.test.PulumiTest.extractValue(value.orElseThrow()));
        }
    }
}`)
	project.MustBuild()
	got := toolchain.Output(t, project.Command("limits"))
	if want := "0\n999\nv3999\n" + long + "\n"; got != want {
		t.Errorf("got %d bytes, want %d:\n%.100s", len(got), len(want), got)
	}
}

// The sizes here are the limits in gen/java/check.go, and each property or function is of the costliest kind.
func TestTheLargestClassesCompile(t *testing.T) {
	if !*largest {
		t.Skip("this is for make exhaustive")
	}
	holder := object{"type": "object", "properties": object{"a": text}}
	plain := numbered(8125, "P%d", func(i int) any { return object{"type": "string", "default": fmt.Sprint("d", i)} })
	typed := numbered(2032, "P%d", func(i int) any {
		return object{"type": "array", "items": ref(fmt.Sprint("most:index:T", i))}
	})
	types := numbered(2032, "most:index:T%d", func(int) any { return holder })
	types["most:index:Constants"] = enumOf(21678)
	function := object{"inputs": holder, "outputs": holder}
	schema := write(t, "most", object{
		"types":  types,
		"config": object{"variables": plain},
		"resources": object{
			"most:index:Plain": object{"inputProperties": plain, "properties": plain},
			"most:index:Typed": object{"inputProperties": typed, "properties": typed},
		},
		"functions": numbered(1500, "most:index:f%d", func(int) any { return function }),
	})
	toolchain.NewProject(t, "java", generate(t, schema)).MustBuild()
}

// A resource, a type or an enum may be named after anything that the generated code uses, and so may a property.
func TestNamesThatTheCodeUsesCompile(t *testing.T) {
	classes := strings.Fields(`
		Alias Boolean Builder Class Codegen Config CustomResource CustomType Deployment Deprecated Double Either Empty
		Enum EnumDesc Export IllegalArgumentException IllegalStateException Import Integer InvokeArgs Iterable LazyField
		List Map Nullable Number Object Objects Optional Output Override ReflectiveOperationException ResourceArgs
		ResourceInternal Rules RuntimeException String Fields Long Math Method Reader Resource Table Variables
		SuppressWarnings System TypeShape Utilities Void ShadowFunctions _`)
	properties := object{"secret": object{"type": "integer", "secret": true, "plain": true}}
	otherNames := strings.Fields("com java org value built from args yield build builder idFuture A$ A")
	for _, name := range slices.Concat(classes[:len(classes)-1], otherNames) {
		properties[name] = object{"type": "array", "items": object{"type": "integer"}, "deprecationMessage": "Old."}
	}
	types := object{}
	resources := object{}
	functions := object{"shadow:index:yield": object{}, "shadow:index:toString": object{}}
	for _, name := range classes {
		types["shadow:index:"+name] = object{"type": "object", "properties": object{"text": text}}
		types["shadow:other:"+name] = enumOf(1)
		properties["type"+name] = ref("shadow:index:" + name)
		properties["enum"+name] = object{"$ref": "#/types/shadow:other:" + name, "default": "v0"}
		resources["shadow:index:"+name] = object{"properties": object{"text": text}}
	}
	all := object{"properties": properties}
	resources["shadow:index:All"] = object{"inputProperties": properties, "properties": properties}
	resources["shadow:Provider:Thing"] = object{}
	resources["shadow:Inputs:Thing"] = object{}
	functions["shadow:index:find"] = object{"inputs": all, "outputs": all}
	schema := write(t, "shadow", object{
		"types": types, "resources": resources, "functions": functions, "config": object{"variables": properties},
		"language": object{"java": object{"basePackage": "org.example"}},
	})
	toolchain.NewProject(t, "java", generate(t, schema)).MustBuild()
}
