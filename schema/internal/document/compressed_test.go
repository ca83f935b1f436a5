package document_test

import (
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/schema/internal/document"
)

func TestACompressedDocumentGivesTheSamePositions(t *testing.T) {
	doc, err := document.Parse("s.json", "\ufeff{\"a\": \""+strings.Repeat("é", 400_000)+"\",\n  \"b\": [1, 2]}")
	if err != nil {
		t.Fatal(err)
	}
	compressed := doc.Compress()
	at := compressed.Locate("/b/1")
	if at.String() != "s.json:2:12" || compressed.Quote(at).After != "2]}" || !compressed.Has("/a") ||
		compressed.Has("/c") {
		t.Errorf("got %s, before %q", at, compressed.Quote(at).After)
	}
}
