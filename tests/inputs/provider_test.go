package inputs_test

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/tests/wire"
)

// withProvidersDecoded replaces the JSON text in each provider's inputs with the values that it spells. Each language
// spells these inputs as Pulumi's SDK for it does, which tests/peer checks, so only the values can be the same in all.
func withProvidersDecoded(recording string) string {
	sections := strings.Split(strings.TrimSpace(recording), "\n\n")
	for i, section := range sections {
		if !strings.Contains(section, `type = "pulumi:providers:`) {
			continue
		}
		decoded := inputLine.ReplaceAllStringFunc(section+"\n", decodeInput)
		lines := strings.Split(strings.TrimSpace(decoded), "\n")
		slices.Sort(lines[1:])
		sections[i] = strings.Join(lines, "\n")
	}
	return wire.Sorted(strings.Join(sections, "\n\n"))
}

// decodeInput returns the lines of the value that an input's text spells, or the line itself if it holds no JSON text.
func decodeInput(line string) string {
	path, spelled, _ := strings.Cut(strings.TrimSpace(line), " = ")
	// A string inside an input is only a string, as Go sends values.
	isWholeInput := strings.Count(path, ".") == 1 && !strings.Contains(path, "[")
	var text string
	if !isWholeInput || json.Unmarshal([]byte(spelled), &text) != nil {
		return line
	}
	var value any
	if json.Unmarshal([]byte(text), &value) != nil {
		return line
	}
	return spellFacts(path, value)
}
