package markup

import (
	"regexp"
	"strings"
	"testing"
)

// bridged puts each word between braces into a span, as a Terraform bridge does.
func bridged(text string) string {
	return regexp.MustCompile(`\{\w+\}`).ReplaceAllStringFunc(text, func(word string) string {
		snake := strings.Trim(word, "{}")
		pascal := regexp.MustCompile(`(^|_).`).ReplaceAllStringFunc(snake, func(start string) string {
			return strings.ToUpper(strings.TrimPrefix(start, "_"))
		})
		camel := snake[:1] + pascal[1:]
		return `<span pulumi-lang-dotnet="` + "`" + pascal + "`" + `" pulumi-lang-python="` + "`" + snake + "`" + `">` +
			"`" + camel + "`</span>"
	})
}

func TestRestoreLiterals(t *testing.T) {
	isName := func(word string) bool { return word == "private" || word == "team_id" }
	for text, want := range map[string]string{
		"If {true}, {private} is ignored.":          "If `true`, {private} is ignored.",
		"For {text} and {true_false} types.":        "For `text` and `true_false` types.",
		"One of {is_on} *(default)* or {is_off}.":   "One of `is_on` *(default)* or `is_off`.",
		"Can be {private}.":                         "Can be `private`.",
		"Use {public}, {private} or {internal}.":    "Use `public`, `private` or `internal`.",
		"Accepted values:\n- {any_use}\n- {no_use}": "Accepted values:\n- `any_use`\n- `no_use`",
		"Defaults to {team_id}.":                    "Defaults to {team_id}.",
		"Conflicts with {private} and {team_id}.":   "Conflicts with {private} and {team_id}.",
		"Use the option {ignore_changes}.":          "Use the option {ignore_changes}.",

		"It is <span pulumi-lang-go=\"`nil`\">`null`</span>.": "It is <span pulumi-lang-go=\"`nil`\">`null`</span>.",
		"It is <span pulumi-lang-go=\"`a`\"> {true}":          "It is <span pulumi-lang-go=\"`a`\"> `true`",
	} {
		got := RestoreLiterals(bridged(text), isName)
		if got != bridged(want) {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
