package diff

import (
	"slices"
	"testing"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

func TestAccept(t *testing.T) {
	config := []Acceptance{
		{Rule: "property-removed", Token: "a", Member: "x", Reason: "It never worked."},
		{Rule: "parameters-shifted", Token: "*", Reason: "It never worked."},
		{Rule: "property-removed", Token: "gone", Reason: "Released.", Position: diag.Position{Line: 5}},
	}
	result := Result{Changes: []Change{
		{Rule: propertyRemoved, Token: "a", Member: "x"},
		{Rule: ParametersShifted, Token: "b"},
		{Rule: secretDropped, Token: "a", Member: "x"},
	}}

	warnings := result.Accept(config)

	var got []string
	for _, c := range result.Changes {
		got = append(got, c.Rule.ID+" "+c.Accepted)
	}
	want := []string{"secret-dropped ", "property-removed It never worked.", "parameters-shifted It never worked."}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if result.Worst() != Risky || len(warnings) != 1 || warnings[0].Position.Line != 5 {
		t.Errorf("got %s and %v, want risky and a warning on line 5", result.Worst(), warnings)
	}
	other := Result{Changes: []Change{{Rule: propertyRemoved, Token: "a", Member: "y"}}}
	other.Accept(config)
	if other.Worst() != Breaking {
		t.Error("an entry for one member accepts a change to another")
	}
}
