package state

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
)

const boxURN = "urn:pulumi:prod::app::shop:index:Box::box"

// export returns a state with one resource for each of the texts, which hold the resource's other fields.
func export(fields ...string) string {
	var resources []string
	for _, text := range fields {
		resources = append(resources, fmt.Sprintf(`{"urn": %q, "custom": true, %s}`, boxURN, text))
	}
	return `{"version": 3, "deployment": {"resources": [` + strings.Join(resources, ",\n") + "]}}\n"
}

func decode(t *testing.T, text string) *Stack {
	t.Helper()
	stack, err := Decode("state.json", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return stack
}

func TestEveryFormOfAStateReadsAlike(t *testing.T) {
	plain := export(`"inputs": {"label": "Zürich"}`)
	resources := strings.TrimSuffix(strings.TrimPrefix(plain, `{"version": 3, "deployment": `), "}\n")
	inUTF16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, _ = io.WriteString(zipper, plain)
	_ = zipper.Close()
	encoder, _ := zstd.NewWriter(nil)
	for name, text := range map[string]string{
		"export":     plain,
		"version 4":  `{"version": 4, "features": ["taint"], "deployment": ` + resources + "}",
		"checkpoint": `{"version": 3, "checkpoint": {"stack": "organization/app/prod", "latest": ` + resources + "}}",
		"BOM":        "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"UTF-16":     inUTF16,
		"gzip":       zipped.String(),
		"zstd":       string(encoder.EncodeAll([]byte(plain), nil)),
	} {
		stacks, err := Read([]string{"-"}, strings.NewReader(text))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if s := stacks[0]; s.Name != "prod" || len(s.Resources) != 1 ||
			!s.Resources[0].Inputs.Field("label").Is("Zürich") {
			t.Errorf("%s: got %+v", name, s)
		}
	}
}

func TestAStackThatWasNeverUpdatedHasAName(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 3, "checkpoint": {"stack": "organization/app/dev"}}`: "dev",
		`{"version": 3, "deployment": {"manifest": {}}}`:                  "state",
	} {
		if got := decode(t, text).Name; got != want {
			t.Errorf("%s is called %q, want %q", text, got, want)
		}
	}
}

func TestErrorsSayWhereAndQuoteNothing(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                                    "s.json is empty",
		"canary: yaml":                           "s.json:1:1: not a stack's state: this is not valid JSON",
		`["canary"]`:                             "s.json:1:1: not a stack's state: a state has another kind of value",
		`{"name": "canary", "version": "1.0.0"}`: `it has neither "deployment" nor "checkpoint"`,
		`{"version": 4, "terraform_version": "canary", "resources": []}`:   `it has neither "deployment"`,
		`{"version": "canary", "deployment": {}}`:                          `it has no "version" that is a number`,
		`{"version": 2, "deployment": {}}`:                                 "a version before 3",
		`{"version": 5, "deployment": {}}`:                                 "a version after 4",
		`{"version": 3, "deployment": {"resources": [{"urn": "canary"}]}}`: "has no valid URN",
		`{"version": 3, "deployment": {"resources": [null]}}`:              "has no valid URN",
		export(`"id": "a"`, `"inputs": {"canary": canary}`):                "s.json:2:91: not a stack's state: this is not",
		export(`"inputs": {"canary": 1e999}`):                              "another kind of value",
		export(`"inputs": "canary"`):                                       "another kind of value",
		export(`"protect": "canary"`):                                      "another kind of value",
		export(`"outputs": {"canary": "\canary"}`):                         "not valid JSON",
		strings.TrimSuffix(export(`"id": "canary"`), "]}}\n"):              "cut short",
		export(`"id": "a"`) + "canary":                                     "s.json:2:1: not a stack's state",
	} {
		_, err := Decode("s.json", []byte(text))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "canary") {
			t.Errorf("%s: the error is %v, want %q", text, err, want)
		}
	}
}

// stringsIn collects all text that can be reached from a value, through unexported fields too.
func stringsIn(v reflect.Value, found *strings.Builder) {
	switch v.Kind() {
	case reflect.String:
		found.WriteString(v.String())
	case reflect.Pointer, reflect.Interface:
		stringsIn(v.Elem(), found)
	case reflect.Struct:
		for _, field := range v.Fields() {
			stringsIn(field, found)
		}
	case reflect.Slice, reflect.Map:
		for key, element := range v.Seq2() {
			stringsIn(key, found)
			stringsIn(element, found)
		}
	}
}

func TestAStackHoldsNoValue(t *testing.T) {
	stack := decode(t, export(
		`"type": "pulumi:providers:shop", "id": "canary", "inputs": {"version": "canary", "json": "{\"canary\": 1}"}`,
		`"provider": "`+boxURN+`::canary", "importID": "canary", "initErrors": ["canary"], "outputs": {"a": "canary"},
		"ignoreChanges": ["tags.canary"], "inputs": {"tags": {"canary": ["canary"]}, "__defaults": ["canary"],
		"pin": {"4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", "plaintext": "\"canary\""}}`))
	var found strings.Builder
	stringsIn(reflect.ValueOf(stack), &found)
	if text := found.String(); strings.Contains(text, "canary") || !strings.Contains(text, boxURN) {
		t.Errorf("the stack holds %q", text)
	}
	if pin := stack.Resources[1].Inputs.Field("pin"); pin.Kind != Unknown || pin.Is("canary") {
		t.Errorf("a secret is %+v", pin)
	}
}

func TestPositions(t *testing.T) {
	const yaml = "../../home/runner/work/pulumi-yaml/pulumi-yaml/pkg/pulumiyaml/run.go#998"
	for _, c := range []struct {
		// frames has the source position, and then the stack trace.
		frames           []string
		source, language string
		isInProgram      bool
	}{
		{[]string{"__main__.py#12,5"}, "__main__.py:12", "python", true},
		{[]string{"my%20app/Program.cs#3"}, "my app/Program.cs:3", "dotnet", true},
		{[]string{"main.go"}, "main.go", "go", true},
		{[]string{"", "index.ts#4,1"}, "index.ts:4", "nodejs", false},
		{[]string{"node_modules/x/a.js#1", "node_modules/x/b.js#2", "index.ts#4"}, "index.ts:4", "nodejs", false},
		{[]string{"node_modules/x/a.js#1"}, "", "nodejs", false},
		{[]string{"../../go/pkg/mod/x.io/y@v1.0.0/a.go#1", "../../go/src/runtime/proc.go#2"}, "", "go", false},
		{[]string{"../../.pulumi/plugins/x/index.js#1", "__main__.py#2"}, "__main__.py:2", "python", false},
		{[]string{"../shared/box.py#7"}, "../shared/box.py:7", "python", true},
		{[]string{"../shared/box.py#7", "__main__.py#2"}, "__main__.py:2", "python", false},
		{[]string{yaml, yaml, "../../opt/go/src/runtime/asm_amd64.s#1"}, "", "", false},
		{[]string{yaml, "../../home/runner/go/pkg/mod/google.golang.org/grpc@v1.0.0/server.go#1"}, "", "", false},
	} {
		var trace []string
		for _, frame := range c.frames {
			trace = append(trace, fmt.Sprintf(`{"sourcePosition": "project:///%s"}`, frame))
		}
		fields := fmt.Sprintf(
			`"sourcePosition": "project:///%s", "stackTrace": [%s]`,
			c.frames[0],
			strings.Join(trace, ","),
		)
		stack := decode(t, export(fields))
		r := stack.Resources[0]
		if r.Source.String() != c.source || stack.Language != c.language || r.IsInProgram != c.isInProgram {
			t.Errorf("%v: got %q in %q, and IsInProgram is %v", c.frames, r.Source, stack.Language, r.IsInProgram)
		}
	}
}

func TestStacksOfOneNameAreToldApart(t *testing.T) {
	t.Chdir(t.TempDir())
	plain := export(`"id": "a"`)
	for file, text := range map[string]string{
		"a.json": plain,
		"b.json": plain,
		"c.json": strings.ReplaceAll(plain, "::app::", "::web::"),
		"d.json": strings.ReplaceAll(plain, ":prod::", ":dev::"),
	} {
		if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	stacks, err := Read([]string{"./a.json", "*.json"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, stack := range stacks {
		names = append(names, stack.Name)
	}
	if difference := cmp.Diff([]string{"a.json", "b.json", "web/prod", "dev"}, names); difference != "" {
		t.Error(difference)
	}
}

func TestTheSizeIsLimited(t *testing.T) {
	sparse := filepath.Join(t.TempDir(), "huge.json")
	if err := errors.Join(os.WriteFile(sparse, nil, 0o666), os.Truncate(sparse, maxSize+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := Read([]string{sparse}, nil); !errors.Is(err, errTooLarge) {
		t.Errorf("a large file gives %v", err)
	}
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, _ = zipper.Write(make([]byte, 1001))
	_ = zipper.Close()
	if _, err := readText(&zipped, int64(zipped.Len()), 1000); !errors.Is(err, errTooLarge) {
		t.Errorf("a file that unpacks to too much gives %v", err)
	}
}
