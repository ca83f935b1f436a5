package report

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// WitnessFiles returns a file for each witness, in a folder of its own. The folders sort as the changes do.
func WitnessFiles(result *diff.Result) []plan.File {
	var files []plan.File
	breaking, _ := partition(result.Changes, func(c *diff.Change) bool { return c.Severity() == diff.Breaking })
	digits := len(strconv.Itoa(len(breaking)))
	for i := range breaking {
		change := &breaking[i]
		words := strings.FieldsFunc(change.Note().Owner+" "+change.Member, isNotPlain)
		folder := fmt.Sprintf("%0*d-%s-%.100s", digits, i+1, change.Rule.ID, strings.Join(words, "-"))
		folder = strings.TrimRight(folder, "-")
		for _, witness := range change.Witnesses() {
			files = append(files, plan.Verbatim(folder+"/"+witness.Language+"/"+witness.File, witness.Code))
		}
	}
	return files
}

func isNotPlain(r rune) bool {
	return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
}
