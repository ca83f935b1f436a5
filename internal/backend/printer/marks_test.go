package printer_test

import (
	"slices"
	"testing"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func TestMarksFollowTheLines(t *testing.T) {
	input := &model.Property{Name: "size"}
	marked := printer.WithMarks(api.Key{Role: "file"}, func(p *printer.Printer) {
		preface := func(p *printer.Printer) {
			p.LineOf(api.Key{Role: "import"}, "import a")
			p.Blank()
		}
		p.Prefaced(preface, func(p *printer.Printer) {
			p.Begin(api.Key{Role: "class"})
			p.Open("class {")
			p.Raw("one\ntwo\n")
			p.Blank()
			p.Mention(input)
			p.LineOf(api.Key{Role: "method"}, "method(size)")
			p.Close("}")
			p.End()
		})
		p.Raw("no final newline")
	})

	var roles []api.Role
	var mentioning []int
	for i, mark := range marked.Marks {
		roles = append(roles, mark.Role)
		if slices.Contains(mark.Mentions, model.Element(input)) {
			mentioning = append(mentioning, i)
		}
	}
	want := []api.Role{"import", "file", "class", "class", "class", "method", "method", "class", "file"}
	if !slices.Equal(roles, want) || !slices.Equal(mentioning, []int{6}) {
		t.Errorf("got the roles %v, and the input on lines %v, for:\n%s", roles, mentioning, marked.Text)
	}
}

func TestMarksAllocateNothingUnlessTheyAreWanted(t *testing.T) {
	inputs := []*model.Property{{Name: "size"}}
	printer.String(func(p *printer.Printer) {
		allocations := testing.AllocsPerRun(10, func() {
			p.Begin(api.Key{Member: inputs[0]})
			p.MentionAll(inputs)
			p.MentionParams([]api.Param{{Of: inputs[0]}})
			p.End()
		})
		if allocations != 0 {
			t.Errorf("marking allocated %v times", allocations)
		}
	})
}
