package report

import (
	"bufio"
	"io"
	"slices"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// apiVersion goes up if the lines for the same API ever change their form.
const apiVersion = "formatVersion 1"

// WriteAPI writes a line for each symbol of some SDKs: its language, its name and its signature.
func WriteAPI(out io.Writer, plans []languages.Planned) error {
	var lines []string
	for _, planned := range plans {
		for s := range planned.Decls() {
			name := s.Qualified()
			if s.Kind == api.PackageDecl {
				name = "(" + string(s.Role) + ")"
			}
			lines = append(lines, diff.Printable(planned.Name+" "+name+": "+planned.Syntax.Declare(s, api.Public).String()))
		}
	}
	slices.Sort(lines)
	w := bufio.NewWriter(out)
	for _, line := range slices.Insert(slices.Compact(lines), 0, apiVersion) {
		_, _ = w.WriteString(line + "\n") // Flush has the error
	}
	return w.Flush()
}
