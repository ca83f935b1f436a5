package report

import (
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"github.com/sdkgen/sdkgen/app/change/diff"
)

// jsonVersion goes up only if a field is removed or changes its meaning. docs/diff.md has the format.
const jsonVersion = 1

type jsonReport struct {
	FormatVersion int    `json:"formatVersion"`
	Summary       string `json:"summary,omitempty"`
	Package       string `json:"package"`
	From          string `json:"from"`
	To            string `json:"to"`
	FromSource    string `json:"fromSource"`
	ToSource      string `json:"toSource"`
	// The fields of a verdict are left out when there is none.
	*jsonVerdict
	*jsonFiles
	*jsonStacks
}

type jsonVerdict struct {
	Bump         string            `json:"bump"`
	Severity     string            `json:"severity"`
	VersionCheck *jsonVersionCheck `json:"versionCheck,omitempty"`
	Languages    []string          `json:"languages"`
	Counts       map[string]int    `json:"counts"`
	NotCompared  []string          `json:"notCompared,omitempty"`
	Changes      []jsonChange      `json:"changes"`
}

type jsonVersionCheck struct {
	TooSmall bool   `json:"tooSmall"`
	Least    string `json:"least"`
}

type jsonChange struct {
	ID         string          `json:"id"`
	Rule       string          `json:"rule"`
	Severity   string          `json:"severity"`
	Token      string          `json:"token"`
	Member     string          `json:"member,omitempty"`
	Path       string          `json:"path"`
	Languages  []string        `json:"languages"`
	Message    string          `json:"message"`
	Position   jsonPosition    `json:"position"`
	Signatures []jsonSignature `json:"signatures"`
	Accepted   string          `json:"accepted,omitempty"`
	// Deprecation and the successors are in Message too.
	Deprecation     string        `json:"deprecation,omitempty"`
	Successor       string        `json:"successor,omitempty"`
	LikelySuccessor string        `json:"likelySuccessor,omitempty"`
	Witnesses       []jsonWitness `json:"witnesses,omitempty"`
	Affects         []jsonAffect  `json:"affects,omitzero"`
}

type jsonWitness struct {
	Language string `json:"language"`
	Code     string `json:"code"`
}

type jsonPosition struct {
	Side   string `json:"side"`
	File   string `json:"file"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

type jsonSignature struct {
	Language string `json:"language"`
	Symbol   string `json:"symbol"`
	Before   string `json:"before,omitempty"`
	After    string `json:"after,omitempty"`
}

func writeJSON(out io.Writer, r *Report, _ Options) error {
	// This writes what encoding/json would, but indents as it goes. A report on a large stack has millions of lines.
	style := json.JoinOptions(jsonv1.DefaultOptionsV1(), jsontext.EscapeForHTML(false), jsontext.WithIndent("  "))
	encoder := jsontext.NewEncoder(out, style)
	return json.MarshalEncode(encoder, jsonReport{
		FormatVersion: jsonVersion,
		Summary:       r.headline(),
		Package:       r.Package,
		From:          r.From.Number,
		To:            r.To.Number,
		FromSource:    r.From.Source,
		ToSource:      r.To.Source,
		jsonVerdict:   newJSONVerdict(r),
		jsonFiles:     newJSONFiles(r.Files),
		jsonStacks:    newJSONStacks(r),
	})
}

func newJSONVerdict(r *Report) *jsonVerdict {
	if r.API == nil {
		return nil
	}
	v := &jsonVerdict{
		Bump:         r.API.Bump().String(),
		Severity:     r.API.Worst().String(),
		VersionCheck: (*jsonVersionCheck)(r.versionCheck()),
		Languages:    r.API.Languages,
		Counts:       map[string]int{"accepted": len(r.API.Accepted())},
		NotCompared:  r.API.NotCompared,
		Changes:      make([]jsonChange, len(r.API.Changes)),
	}
	for _, severity := range diff.Severities {
		v.Counts[severity.String()] = r.API.Count(severity, "")
	}
	for i := range r.API.Changes {
		v.Changes[i] = newJSONChange(&r.API.Changes[i])
	}
	addAffects(v.Changes, r)
	return v
}

func newJSONChange(c *diff.Change) jsonChange {
	change := jsonChange{
		ID:              c.ID,
		Rule:            c.Rule.ID,
		Severity:        c.Severity().String(),
		Token:           c.Token,
		Member:          c.Member,
		Path:            c.Path,
		Languages:       c.Languages,
		Message:         c.Message,
		Accepted:        c.Accepted,
		Deprecation:     c.Deprecation,
		Successor:       c.Successor,
		LikelySuccessor: c.LikelySuccessor,
		Position:        jsonPosition{"to", c.Position.File, c.Position.Line, c.Position.Column},
		Signatures:      make([]jsonSignature, len(c.Signatures)),
	}
	if c.Removed {
		change.Position.Side = "from"
	}
	for i, s := range c.Signatures {
		change.Signatures[i] = jsonSignature{s.Language, s.Symbol, s.Before.String(), s.After.String()}
	}
	for _, w := range c.Witnesses() {
		change.Witnesses = append(change.Witnesses, jsonWitness{w.Language, w.Code})
	}
	return change
}
