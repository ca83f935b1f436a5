package project

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/sdkgen/sdkgen/app/change/diff"
)

var newEntry = diff.Acceptance{Rule: "type-changed", Token: "a:b:C", Member: "on", Reason: "It's upstream"}

const (
	oldEntry  = "{rule: secret-dropped, token: a:b:D, reason: \"it's [fine], # really\"}"
	jsonEntry = `{"rule": "type-changed", "token": "a:b:C", "member": "on", "reason": "It's upstream"}`
)

func blockEntry(marker string) string {
	indent := "\n" + strings.Repeat(" ", len(marker))
	return "\n" + marker + "rule: type-changed" + indent + "token: a:b:C" + indent + `member: "on"` + indent +
		"reason: It's upstream"
}

// layouts has files in which «» surrounds what adding an entry inserts. Dropping the entry removes exactly that.
var layouts = map[string]string{
	"no key": "# Shop\nformatVersion:   1  # one\n\ndocs:\n    out: site«\naccept:" + blockEntry(
		"  - ",
	) + "»\n\n# End\n",
	"no last line break": "formatVersion: 1«\naccept:" + blockEntry("  - ") + "»",
	"document markers":   "---\nformatVersion: 1«\naccept:" + blockEntry("  - ") + "»\n...\n",
	"key with a comment": "formatVersion: 1\naccept: # None yet.«" + blockEntry("  - ") + "»\nout: sdk\n",
	"list without indent": "formatVersion: 1\naccept:\n- " + oldEntry + " # Old«" + blockEntry("- ") +
		"»\n\n# Where\nout: sdk\n",
	"wide list": "formatVersion: 1\naccept:\n    -   rule: secret-dropped\n        token: é\n        reason: >\n" +
		"            One\n\n            - two«" + blockEntry("    -   ") + "»\nout: sdk\n",
	"empty flow list": "formatVersion: 1\naccept: [«" + jsonEntry + "»] # None\n",
	"flow list":       "formatVersion: 1\naccept: [" + oldEntry + "«, " + jsonEntry + "»]\n",
	"flow list of lines": "formatVersion: 1\naccept: [\n  {rule: secret-dropped, token: é, reason: it's fine}«,» # Old ]«\n  " +
		jsonEntry + "»\n]\n",
	"trailing comma": "formatVersion: 1\naccept: [\n  " + oldEntry + ",«\n  " + jsonEntry + ",»\n]\n",
	"JSON": "{\n\t\"formatVersion\": 1,\n\t\"accept\": [\n\t\t{\"rule\":\"secret-dropped\",\"token\":\"*\",\"reason\":\"\\\"]\"}«,\n\t\t" +
		jsonEntry + "»\n\t]\n}\n",
}

var savings = map[string]func(string) string{
	"plain": func(text string) string { return text },
	"CRLF":  func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
	"BOM":   func(text string) string { return "\ufeff" + text },
	"UTF-16": func(text string) string {
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return text
	},
}

func saved(t *testing.T, text string) *Project {
	t.Helper()
	path := filepath.Join(t.TempDir(), FileName)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	p, err := Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func checkEdit(t *testing.T, p *Project, err error, want string) {
	t.Helper()
	got, _ := os.ReadFile(p.File)
	if err != nil || string(got) != want {
		t.Fatalf("%v\ngot  %q\nwant %q", err, got, want)
	}
}

func TestEditingAcceptKeepsEveryOtherByte(t *testing.T) {
	for name, layout := range layouts {
		with := strings.NewReplacer("«", "", "»", "").Replace(layout)
		without := ""
		for part := range strings.SplitSeq(layout, "»") {
			kept, _, _ := strings.Cut(part, "«")
			without += kept
		}
		for saving, save := range savings {
			if saving == "CRLF" && !strings.Contains(without, "\n") {
				continue
			}
			t.Run(name+"/"+saving, func(t *testing.T) {
				p := saved(t, save(without))
				checkEdit(t, p, p.AddAcceptances([]diff.Acceptance{newEntry}), save(with))
				checkEdit(t, p, p.DropAcceptances(p.Accept[len(p.Accept)-1:]), save(without))
			})
		}
	}
}

func TestAcceptIsAddedWhereThereIsNoList(t *testing.T) {
	for before, want := range map[string]string{
		`{"formatVersion": 1}`:                `{"formatVersion": 1, "accept": [` + jsonEntry + `]}`,
		"{\n  \"formatVersion\": 1\n}\n":      "{\n  \"formatVersion\": 1,\n  \"accept\": [\n    " + jsonEntry + "\n  ]\n}\n",
		`{"accept": null, "formatVersion":1}`: `{"accept": [` + jsonEntry + `], "formatVersion":1}`,
		"formatVersion: 1\naccept: ~ # No\n":  "formatVersion: 1\naccept: [\n  " + jsonEntry + "\n] # No\n",
	} {
		p := saved(t, before)
		checkEdit(t, p, p.AddAcceptances([]diff.Acceptance{newEntry}), want)
	}
}

func TestSeveralEntriesAreDroppedAtOnce(t *testing.T) {
	for before, want := range map[string]string{
		"accept: [A, B, A]\n":                            "accept: [B]\n",
		"accept: [A, A]\n":                               "accept: []\n",
		"accept: [\n  A,\n  B, # Stays\n  A,\n  A\n]\n":  "accept: [\n  B # Stays\n]\n",
		"accept:\n  # One\n  - A\n\n  - B\n  -\n    A\n": "accept:\n  # One\n\n  - B\n",
	} {
		spell := strings.NewReplacer("A", jsonEntry, "B", oldEntry).Replace
		p := saved(t, "formatVersion: 1\n"+spell(before))
		var dropped []diff.Acceptance
		for _, entry := range p.Accept {
			if sameEntry(entry, newEntry) {
				dropped = append(dropped, entry)
			}
		}
		checkEdit(t, p, p.DropAcceptances(dropped), "formatVersion: 1\n"+spell(want))
	}
}

func TestAnyReasonStaysText(t *testing.T) {
	for _, reason := range []string{"a: b", "# c", `"d" \ e`, "null", "1.0", "[f]", "*g", "h #i", "j:", "\x7f 🍏"} {
		for _, file := range []string{"formatVersion: 1\n", `{"formatVersion": 1}`} {
			p := saved(t, file)
			err := p.AddAcceptances([]diff.Acceptance{{Rule: "type-changed", Token: "a:b:C", Reason: reason}})
			if err != nil || p.Accept[0].Reason != reason {
				t.Errorf("%q: got %v and %v", reason, p.Accept, err)
			}
		}
	}
}

func TestAnEditThatWouldChangeMoreIsRefused(t *testing.T) {
	text := "formatVersion: 1\naccept:\n  - {rule: type-changed, token: a, reason: &why upstream}\n" +
		"  - {rule: type-changed, token: b, reason: *why}\n"
	p := saved(t, text)
	if err := p.DropAcceptances(p.Accept[:1]); err == nil {
		t.Error("the anchor was dropped")
	}
	checkEdit(t, p, nil, text)
}
