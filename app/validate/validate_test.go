package validate

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

func TestWhatLanguagesSayAlikeIsSaidOnce(t *testing.T) {
	said := func(language, pointer, message string) diag.Diagnostic {
		return diag.Diagnostic{Language: language, Pointer: pointer, Message: language + ": " + message}
	}
	got := mergeLanguages([]diag.Diagnostic{
		said("nodejs", "/a", "same"),
		said("nodejs", "/b", "same"),
		said("python", "/a", "other"),
		said("go", "/a", "same"),
	})
	want := []diag.Diagnostic{
		said("nodejs, go", "/a", "same"),
		said("nodejs", "/b", "same"),
		said("python", "/a", "other"),
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
