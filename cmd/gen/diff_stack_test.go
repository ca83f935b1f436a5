package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

const stackCase = "../../testdata/golden/stack/depot"

func runDiffOfStacks(t testing.TB, out io.Writer, flags ...string) {
	root := newRoot()
	root.SetArgs(append([]string{"diff", "--no-config", "old.yaml", "new.yaml"}, flags...))
	root.SetOut(out)
	root.SetErr(out)
	if err := execute(t.Context(), root); err != nil {
		t.Fatal(err)
	}
}

// Every value in the states of this case has "canary" in it, or is the number 424242.
func TestGoldenStacks(t *testing.T) {
	t.Chdir(stackCase)
	run := func(flags ...string) string {
		var out strings.Builder
		runDiffOfStacks(t, &out, flags...)
		if text := strings.ToLower(out.String()); strings.Contains(text, "canary") || strings.Contains(text, "424242") {
			t.Errorf("%v shows a value:\n%s", flags, &out)
		}
		return out.String()
	}
	page := run("--stack", "*.json", "--format", "html", "--all")
	_, stacks, _ := strings.Cut(page, `<section id="stacks">`)
	stacks, _, _ = strings.Cut(stacks, "</section>")
	golden.Check(t, "want", golden.Tree{
		"report.txt":      run("--stack", "prod.json"),
		"all.txt":         run("--stack", "*.json", "--all"),
		"report.md":       run("--stack", "*.json", "--format", "markdown"),
		"changelog.md":    run("--stack", "prod.json", "--format", "changelog"),
		"report.json":     run("--stack", "prod.json", "--format", "json"),
		"annotations.txt": run("--stack", "*.json", "--format", "github"),
		"stacks.html":     stacks,
	})
}

func TestTheReportInTheManualOfStacksIsReal(t *testing.T) {
	report := readPage(t, stackCase+"/want/report.txt")
	for _, block := range fencedBlock.FindAllStringSubmatch(readPage(t, repo+"/docs/stacks.md"), -1) {
		if block[1] == "text" && block[2] == report {
			return
		}
	}
	t.Errorf("docs/stacks.md lacks this report:\n%s", report)
}

// largeState returns an export of buckets that all need an edit, with as much in each as the engine stores.
func largeState(count int) []byte {
	const prefix = "urn:pulumi:prod::shop::"
	resources := make([]map[string]any, count)
	for i := range resources {
		name := fmt.Sprint("bucket-", i)
		rules := []any{map[string]any{"prefix": name, "maxAge": 30, "__defaults": []string{}}}
		inputs := map[string]any{"label": name, "zoneId": "eu-1", "rules": rules, "__defaults": []string{}}
		position := fmt.Sprintf("project:///__main__.py#%d", 10+i%200)
		resources[i] = map[string]any{
			"urn":            prefix + "depot:index:Bucket::" + name,
			"type":           "depot:index:Bucket",
			"custom":         true,
			"id":             name,
			"inputs":         inputs,
			"outputs":        map[string]any{"label": name, "zoneId": "eu-1", "rules": rules, "endpoint": name},
			"parent":         prefix + "pulumi:pulumi:Stack::shop-prod",
			"provider":       prefix + "pulumi:providers:depot::default_1_4_0::7c1b0a52",
			"created":        "2026-01-01T00:00:00Z",
			"modified":       "2026-01-01T00:00:00Z",
			"sourcePosition": position,
			"stackTrace":     []any{map[string]any{"sourcePosition": position}},
		}
	}
	export := map[string]any{"version": 3, "deployment": map[string]any{"resources": resources}}
	text, _ := json.MarshalIndent(export, "", "    ")
	return text
}

func TestACommentOnALargeStackKeepsItsSize(t *testing.T) {
	file := filepath.Join(t.TempDir(), "large.json")
	if err := os.WriteFile(file, largeState(500), 0o666); err != nil {
		t.Fatal(err)
	}
	t.Chdir(stackCase)
	var out strings.Builder
	runDiffOfStacks(
		t,
		&out,
		"--stack",
		file,
		"--stack",
		"prod.json",
		"--format",
		"markdown",
		"--max-size",
		"8192",
		"--all",
	)
	comment := out.String()
	if len(comment) > 8192 {
		t.Errorf("the comment has %d bytes", len(comment))
	}
	for _, phrase := range []string{"502 resources need an edit", "Will be replaced", "`bucket-0`", "findings left out"} {
		if !strings.Contains(comment, phrase) {
			t.Errorf("the comment lacks %q:\n%s", phrase, comment)
		}
	}
	if strings.Contains(comment, "Possible") {
		t.Errorf("possible findings crowd out certain ones:\n%s", comment)
	}
}

// BenchmarkLargeStack runs the whole command on 50,000 resources, beside only reading their JSON.
func BenchmarkLargeStack(b *testing.B) {
	file := filepath.Join(b.TempDir(), "large.json")
	if err := os.WriteFile(file, largeState(50_000), 0o666); err != nil {
		b.Fatal(err)
	}
	b.Chdir(stackCase)
	b.Run("encoding-json", func(b *testing.B) {
		for b.Loop() {
			var state any
			text, _ := os.ReadFile(file)
			if err := json.Unmarshal(text, &state); err != nil {
				b.Fatal(err)
			}
		}
	})
	for _, format := range []string{"text", "json", "markdown", "github", "html", "changelog"} {
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				runDiffOfStacks(b, io.Discard, "--stack", file, "--format", format)
			}
		})
	}
}
