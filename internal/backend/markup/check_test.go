package markup

import (
	"strings"
	"testing"
)

var checkCases = map[string]string{
	"Plain <job_id>, {{ braces }} and {% raw %}.":                                       "",
	`<span pulumi-lang-go="A" pulumi-lang-hcl="a">a</span> {{% ref #/provider %}}`:      "",
	"{{% examples %}}{{% example %}}\n```go\nx\n```\n{{% /example %}}{{% /examples %}}": "",

	`<span pulumi-lang-go="A">a and <span pulumi-lang-go="B">b`: "a <span pulumi-lang-...> has no </span>",
	`<span pulumi-lang-rust="A">a</span>`:                       "pulumi-lang-rust names no language",
	"<!--Start PulumiCodeChooser -->":                           "a <!--Start PulumiCodeChooser --> has no <!--End",
	"<!--Begin PulumiCodeChooser -->":                           "is neither the start nor the end",
	"{{% example %}}{{% example %}}{{% /example %}}":            "a {{% example %}} has no {{% /example %}}",
	"{{% /examples %}}":                                         "a {{% /examples %}} has no {{% examples %}}",
	"{{% examples %}}{% /examples %}}":                          `"{% /examples %}}" lacks a brace`,
	"{{% ref #/provider":                                        `a "{{%" has no "%}}"`,
	"```go\nx":                                                  "a block of code has no closing",
}

func TestCheck(t *testing.T) {
	for description, want := range checkCases {
		got := Known.Check(description)
		if want == "" && len(got) > 0 || want != "" && (len(got) != 1 || !strings.Contains(got[0], want)) {
			t.Errorf("%q: got %q, want %q", description, got, want)
		}
	}
}

func FuzzCheck(f *testing.F) {
	for description := range checkCases {
		f.Add(description)
	}
	f.Fuzz(func(t *testing.T, description string) {
		if faults := Known.Check(description); len(faults) > 0 && !strings.ContainsAny(description, "<{`") {
			t.Errorf("text without markup has faults: %q", faults)
		}
	})
}
