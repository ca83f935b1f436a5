package annotation

import (
	"testing"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

func TestString(t *testing.T) {
	for want, annotation := range map[string]Annotation{
		"::notice::plain": {Level: Notice, Message: "plain"},
		"::error file=a/schema.json,line=3,col=7,title=renamed::a: b, c": {
			Error, diag.Position{File: "./a/schema.json", Line: 3, Column: 7}, "renamed", "a: b, c",
		},
		"::warning file=a%2Cb.json,title=x%3A%3Ay%0A::100%25%0D%0A::stop-commands::z": {
			Warning, diag.Position{File: "a,b.json"}, "x::y\n", "100%\r\n::stop-commands::z",
		},
	} {
		if got := annotation.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
