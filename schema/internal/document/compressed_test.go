package document_test

import (
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/schema/internal/document"
)

func TestAShelvedDocumentGivesTheSamePositions(t *testing.T) {
	doc, err := document.Parse("s.json", "\ufeff{\"a\": \""+strings.Repeat("é", 400_000)+"\",\n  \"b\": [1, 2]}")
	if err != nil {
		t.Fatal(err)
	}
	shelved := doc.Shelve()
	at := shelved.Locate("/b/1")
	if at.String() != "s.json:2:12" || shelved.Quote(at).After != "2]}" || !shelved.Has("/a") || shelved.Has("/c") {
		t.Errorf("got %s, before %q", at, shelved.Quote(at).After)
	}
}
