package naming_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

type wish struct {
	spelling, wanted string
	rank             int
	suffix           string
	alternatives     []string
}

// settle returns the name that each spelling got, and the number of warnings.
func settle(newScope func(*diag.Report, ...naming.Set) *naming.Scope, wishes []wish) (map[string]string, int) {
	report := diag.Discard()
	scope := newScope(report, naming.Words("class"))
	names := make([]string, len(wishes))
	for i, w := range wishes {
		names[i] = w.wanted
		claim := naming.Claim{
			Name:         &names[i],
			For:          &model.Property{Name: w.spelling},
			Spelling:     w.spelling,
			Rank:         w.rank,
			Alternatives: w.alternatives,
		}
		if w.suffix != "" {
			claim.Family = func(name string) []string { return []string{name, name + w.suffix} }
		}
		scope.Want(claim)
	}
	scope.Settle()
	given := map[string]string{}
	for i, w := range wishes {
		given[w.spelling] = names[i]
	}
	return given, len(report.Diagnostics())
}

func TestTheRuleInAnyOrder(t *testing.T) {
	wishes := []wish{
		{spelling: "class", wanted: "class"},
		{spelling: "rowCount", wanted: "row_count"},
		{spelling: "RowCount", wanted: "row_count"},
		{spelling: "row_count", wanted: "row_count"},
		{spelling: "row-count-", wanted: "row_count_"},
		{spelling: "Step", wanted: "Step", rank: 1, suffix: "Args"},
		{spelling: "StepArgs", wanted: "StepArgs"},
		{spelling: "getStep", wanted: "StepArgs", rank: 2, alternatives: []string{"class", "LookupStep"}},
	}
	want := map[string]string{
		"class": "class_", "row_count": "row_count", "row-count-": "row_count_", "RowCount": "row_count_2",
		"rowCount": "row_count_3", "Step": "Step_", "StepArgs": "StepArgs", "getStep": "LookupStep",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		random.Shuffle(len(wishes), func(i, j int) { wishes[i], wishes[j] = wishes[j], wishes[i] })
		got, warnings := settle(naming.NewScope, wishes)
		if diff := cmp.Diff(want, got); diff != "" || warnings != 4 {
			t.Fatalf("%d warnings, want 4; names (-want +got):\n%s", warnings, diff)
		}
	}
}

func TestFileNamesDifferByMoreThanCase(t *testing.T) {
	wishes := []wish{{spelling: "a", wanted: "dnsZone"}, {spelling: "b", wanted: "dnszone"}}
	got, _ := settle(naming.NewFolderScope, wishes)
	if diff := cmp.Diff(map[string]string{"a": "dnsZone", "b": "dnszone_"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestMemberNames(t *testing.T) {
	for _, c := range []struct{ values, want []string }{
		{[]string{"*", "1", "10", "a"}, []string{"Asterisk", "One", "10", "a"}},
		{[]string{"", "<=", "→"}, []string{"Empty", "LessEqual", "U2192"}},
		{[]string{"<=", "a"}, []string{"<=", "a"}},
		{[]string{"<", "a"}, []string{"Less", "a"}},
	} {
		enum := &model.Enum{}
		for _, value := range c.values {
			enum.Members = append(enum.Members, &model.Member{Enum: enum, Value: value})
		}
		got := naming.MemberNames(enum, diag.Discard(), func(text string) string { return text })
		if !slices.Equal(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.values, got, c.want)
		}
	}
}
