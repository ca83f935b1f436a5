package diff

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// The manual's table is made from the rules: `make golden` rewrites it.
func TestTheManualListsTheRules(t *testing.T) {
	const path = "../../../docs/rules.md"
	const heading = "| rule | severity | when |\n| --- | --- | --- |\n"
	page, err := os.ReadFile(path)
	head, rest, found := strings.Cut(string(page), heading)
	if err != nil || !found {
		t.Fatalf("%s has no table of rules: %v", path, err)
	}
	_, tail, _ := strings.Cut(rest, "\n\n")
	var rows strings.Builder
	for _, rule := range Rules {
		rows.WriteString("| `" + rule.ID + "` | " + rule.Severity.String() + " | " + rule.Purpose + " |\n")
	}
	golden.CheckFile(t, path, head+heading+rows.String()+"\n"+tail)
}

// When changes are merged, the rule that comes first in the list counts as the worst.
func TestRulesAreWorstFirst(t *testing.T) {
	if !slices.IsSortedFunc(Rules, func(a, b *Rule) int { return int(b.Severity) - int(a.Severity) }) {
		t.Error("a rule stands after a milder one")
	}
}
