package markup_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
)

// In the cases, ' stands for a backtick.
var cases = map[string]struct{ description, want string }{
	"span":              {`a <span pulumi-lang-go="X" pulumi-lang-python="x_y">xY</span>.`, "a x_y."},
	"span without ours": {`a <span pulumi-lang-go="X">xY</span>.`, "a xY."},
	"span with padding": {"a<span pulumi-lang-python=\"\n'x \">\n'y </span>= 1'", "a\n'x = 1'"},
	"span with quotes":  {`<span pulumi-lang-python="k["a"]>" pulumi-lang-go="G">f</span>`, `k["a"]>`},
	"span never closed": {`a <span pulumi-lang-python="x">y and more`, "a y and more"},
	"span in a fence":   {"'''sh\nrun <span pulumi-lang-python=\"x\">y</span>\n'''", "'''sh\nrun x\n'''"},
	"other tags": {
		`<job_id> <span class="a">b</span> <!-- c {% if d %}`,
		`<job_id> <span class="a">b</span> <!-- c {% if d %}`,
	},
	"comments": {
		"A <!-- b --> c<!--d-->.\n\n<!-- Bug:\n\ne -->\n\nF.\n<!-- g -->\nH. <!-- i -->",
		"A c.\n\nF.\nH.",
	},
	"comments in code":   {"'<!-- a -->'\n\n'''xml\n<!-- b -->\n'''", "'<!-- a -->'\n\n'''xml\n<!-- b -->\n'''"},
	"break":              {"'''sh<break>\nls\n'''<break>", "'''sh\nls\n'''"},
	"unknown shortcode":  {`{{% notes type="info" %}}Mind it.{{% /notes %}}`, "Mind it."},
	"reference":          {"See {{% ref #/resources/p:m%2Fr:Known %}}.", "See known_name."},
	"unknown reference":  {"See {{% ref /q/v1.0.0/schema.json#/types/q:m:Other %}}.", "See Other."},
	"invisible":          {"a\r\nb\rc\u2028d\ufeff\x00\u202ee", "a\nb\nc\nde"},
	"code outside":       {"'''yaml\na: 1\n'''", "'''yaml\na: 1\n'''"},
	"heading in a fence": {chooser("'''python\n# note\n'''\n'''go\n# gone\n'''"), "'''python\n# note\n'''"},
	"chooser": {
		"## Use\n\n" + chooser("'''go\ng\n'''\n'''python\np\n'''\n'''sh\ns\n'''") + "\n\nEnd.",
		"## Use\n\n'''python\np\n'''\n'''sh\ns\n'''\n\nEnd.",
	},
	"chooser without ours": {
		"Top.\n\n## Use\n\n### One\n\nLead-in.\n\n" + chooser("'''go\ng\n'''") + "\n\n## Import\n\nLast.",
		"Top.\n\n## Import\n\nLast.",
	},
	"only one example goes": {
		"## Use\n\n### One\n\n" + chooser("'''go\ng\n'''") + "\n\n### Two\n\n" + chooser("'''python\np\n'''"),
		"## Use\n\n### Two\n\n'''python\np\n'''",
	},
	"words after a lost example": {"## Use\n\n" + chooser("'''go\ng\n'''") + "\n\nClosing words.", "Closing words."},
	"chooser never closed": {
		"<!--Start PulumiCodeChooser -->\n'''go\ng\n'''\n'''python\np\n'''\n\nConfigure:\n\n'''yaml\na: 1\n'''",
		"'''python\np\n'''\n\nConfigure:\n\n'''yaml\na: 1\n'''",
	},
	"examples": {
		"{{% examples %}}\n## Use\n{{% example %}}\n### A\n'''go\ng\n'''\n{{% /example %}}\n" +
			"{{% example %}}\n### B\n'''python\np\n'''{{% /example %}}\n{% /examples %}}\nEnd.",
		"## Use\n### B\n'''python\np\n'''\nEnd.",
	},
	"examples without ours or closers": {
		"Top.\n{{% examples %}}\n## Use\n{{% example %}}\n### A\n'''go\ng\n'''\n\n## Import\n\n'''yaml\na: 1\n'''",
		"Top.\n## Import\n\n'''yaml\na: 1\n'''",
	},
}

func chooser(code string) string {
	return "<!--Start PulumiCodeChooser -->\n" + code + "\n<!--End PulumiCodeChooser -->"
}

func ticks(text string) string { return strings.ReplaceAll(text, "'", "`") }

var python = markup.Resolver{Languages: markup.Known, Language: "python", Name: func(pointer string) string {
	return map[string]string{"/resources/p:m~1r:Known": "known_name"}[pointer]
}}

func TestText(t *testing.T) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(ticks(c.want), python.Text(ticks(c.description))); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestLine(t *testing.T) {
	if got := python.Line(" Use\n<span pulumi-lang-python=\"a_b\">aB</span>\n\ninstead. "); got != "Use a_b instead." {
		t.Errorf("got %q", got)
	}
}

func FuzzText(f *testing.F) {
	for _, c := range cases {
		f.Add(ticks(c.description))
	}
	f.Fuzz(func(t *testing.T, description string) {
		text := python.Text(description)
		isHidden := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' || r == '\ufeff' }
		if strings.ContainsFunc(text, isHidden) {
			t.Errorf("an invisible character is left in %q", text)
		}
		isSpecial := func(r rune) bool { return r < ' ' || r > '~' || r == '<' || r == '{' }
		if !strings.ContainsFunc(description, isSpecial) && text != strings.TrimSpace(description) {
			t.Errorf("plain text became %q", text)
		}
	})
}
