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
		for d := range planned.Decls() {
			name := d.Qualified()
			if d.Kind == api.PackageDecl {
				name = "(" + string(d.Role) + ")"
			}
			signature := planned.Syntax.Declare(d, api.Public).String()
			lines = append(lines, diff.Printable(planned.Name+" "+name+": "+signature))
		}
	}
	slices.Sort(lines)
	return writeLines(out, append([]string{apiVersion}, slices.Compact(lines)...))
}

func writeLines(out io.Writer, lines []string) error {
	w := bufio.NewWriter(out)
	for _, line := range lines {
		_, _ = w.WriteString(line + "\n") // Flush returns the error.
	}
	return w.Flush()
}
