package markup

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Known stands in for the product's languages. The constants are their sets.
var Known = Languages{
	{Name: "nodejs", Fences: []string{"typescript", "ts"}},
	{Name: "python", Fences: []string{"python"}},
	{Name: "go", Fences: []string{"go"}},
	{Name: "dotnet", Fences: []string{"csharp"}},
	{Name: "java", Fences: []string{"java"}},
	{Name: "yaml", Fences: []string{"yaml"}, Data: true},
	{Name: "hcl", Fences: []string{"hcl"}, Data: true},
}

const (
	NodeJS Set = 1 << iota
	Python
	Go
	DotNet
	Java
	_
	HCL
)

func TestSplit(t *testing.T) {
	const three = NodeJS | Python | Go
	shared := func(in Set, text string) Part { return Part{Variants: []Variant{{in, text}}} }
	for name, c := range map[string]struct {
		description string
		want        []Part
	}{
		"prose comes once": {"One.\n\nTwo <job_id>.", []Part{shared(three, "One.\n\nTwo <job_id>.")}},
		"only the paragraph with a span varies": {
			"One.\n\nSet<span pulumi-lang-python=\"\nmax_age\">\nmaxAge</span>.\n\nThree.",
			[]Part{
				shared(three, "One."),
				{Variants: []Variant{{NodeJS | Go, "Set\nmaxAge."}, {Python, "Set\nmax_age."}}},
				shared(three, "Three."),
			},
		},
		"a list stays whole": {
			"1. <span pulumi-lang-go=\"A\">a</span>\n\n   more\n\n2. b",
			[]Part{{Variants: []Variant{
				{NodeJS | Python, "1. a\n\n   more\n\n2. b"},
				{Go, "1. A\n\n   more\n\n2. b"},
			}}},
		},
		"a heading goes with its example": {
			"Top.\n\n## Example\n<!--Start PulumiCodeChooser -->\n```ts\na\n```\n```go\nb\n```\n" +
				"<!--End PulumiCodeChooser -->\n## Import",
			[]Part{
				shared(three, "Top."),
				shared(NodeJS|Go, "## Example"),
				{Example: true, Variants: []Variant{{NodeJS, "```ts\na\n```"}, {Go, "```go\nb\n```"}}},
				shared(three, "## Import"),
			},
		},
		"fences without tags are one example": {
			"  ```ts\n  a\n  ```\n\n```python\nb\n```",
			[]Part{{Example: true, Variants: []Variant{{NodeJS, "```ts\na\n```"}, {Python, "```python\nb\n```"}}}},
		},
		"a program and its data are not": {
			"```ts\na\n```\n```yaml\nb\n```",
			[]Part{shared(three, "```ts\na\n```\n```yaml\nb\n```")},
		},
		"callouts and comments": {"<!-- generated -->\n~> Careful.", []Part{shared(three, "> Careful.")}},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, Known.Split(c.description, three, nil)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestMentioned(t *testing.T) {
	for description, want := range map[string]Set{
		"```yaml\nnot: an example\n```":                               0,
		`<span pulumi-lang-hcl="a" pulumi-lang-cobol="A">a</span>`:    HCL,
		"{{% example %}}\n```java\na\n```\n{{% /example %}}":          Java,
		"```csharp\na\n```\n```python\nb\n```\n\ntext\n```go\nc\n```": DotNet | Python,
	} {
		if got := Known.Mentioned(description); got != want {
			t.Errorf("Mentioned(%q) = %07b, want %07b", description, got, want)
		}
	}
}
