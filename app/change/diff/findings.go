package diff

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// finding is what one edit does in one language.
type finding struct {
	cause
	rule  *Rule
	judge *judge
	about *element
	// text is the message without its subject, such as "was removed".
	text string
	// general, if set, replaces a text that has one language's names when the change is in several languages.
	general string
	// forUsers, if set, replaces a text that has the schema's jargon in release notes.
	forUsers string
	// deprecation and successor are as in [Change].
	deprecation string
	successor   *model.Decl
	// likelySuccessor is a guess, and is only made if there is no successor.
	likelySuccessor model.Element
	// isDemand is set if programs fail by leaving an input out.
	isDemand bool
	// pointer leads from the element to the key in it that changed. It may be "".
	pointer string
	symbols []*symbolPair
}

// show attaches the symbols that differ to a finding, so that reports can show their signatures.
func (f *finding) show(symbols []*symbolPair) *finding {
	f.symbols = append(f.symbols, filter(symbols, (*symbolPair).differs)...)
	return f
}

// at narrows a finding's position to a key of its element.
func (f *finding) at(pointer string) *finding {
	f.pointer = pointer
	return f
}

// cause is the same for the findings that a person would call one change. A property that is an
// input, an output and a state input of a resource is one thing.
type cause struct {
	owner  *declaration
	member string
	// aspect tells the edits to one element apart, such as "presence", "default" and "description".
	aspect string
}

// id returns the ID of the change that a cause makes under a rule, such as property-added-3f9a1c2e77b0.
func (c cause) id(rule *Rule) string {
	const digestSize = 6
	parts := []string{string(c.owner.kind), c.owner.token, c.member, c.aspect}
	digest := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return rule.ID + "-" + hex.EncodeToString(digest[:digestSize])
}

// merge makes one change of the findings that have the same cause and rule, and sorts the changes worst first.
func merge(m *matching, findings []*finding) []Change {
	var changes []Change
	for causeNumber, ofCause := range groupBy(findings, func(f *finding) cause { return f.cause }) {
		for _, ofRule := range groupBy(worstOf(ofCause), func(f *finding) *Rule { return f.rule }) {
			changes = append(changes, m.newChange(ofRule, causeNumber))
		}
	}
	slices.SortStableFunc(changes, func(a, b Change) int {
		return cmp.Or(
			cmp.Compare(b.Severity(), a.Severity()),
			cmp.Compare(rank[kind(a.Kind)], rank[kind(b.Kind)]),
			cmp.Compare(a.Token, b.Token),
			cmp.Compare(a.Member, b.Member),
			cmp.Compare(a.Rule.order, b.Rule.order),
		)
	})
	return changes
}

// worstOf keeps the worst findings of one cause in each language, and gives them all that language's worst rule.
// It drops the languages in which the cause is harmless, unless none has a worse finding. So an edit that is breaking
// in Go, risky in Python and compatible in Node.js becomes two changes, and neither names Node.js.
func worstOf(findings []*finding) []*finding {
	threshold := min(slices.MinFunc(findings, worstFirst).rule.Severity, Risky)
	var kept []*finding
	for _, ofLanguage := range groupBy(findings, func(f *finding) *judge { return f.judge }) {
		slices.SortStableFunc(ofLanguage, worstFirst)
		worst := ofLanguage[0].rule
		for _, f := range ofLanguage {
			if f.rule.Severity == worst.Severity && worst.Severity >= threshold {
				f.rule = worst
				kept = append(kept, f)
			}
		}
	}
	return kept
}

func worstFirst(a, b *finding) int { return cmp.Compare(a.rule.order, b.rule.order) }

func (m *matching) newChange(findings []*finding, causeNumber int) Change {
	first := findings[0]
	c := Change{
		ID: first.id(first.rule),

		Rule:       first.rule,
		Token:      first.owner.token,
		Kind:       string(first.owner.kind),
		Member:     first.member,
		Path:       first.about.latest().Pointer() + first.pointer,
		Removed:    first.about.after == nil,
		Nearest:    m.after.Source.Locate(m.nearest(first.about) + first.pointer),
		Signatures: signaturesOf(findings),
		Successor:  orEmpty(first.successor).Token,
		Cause:      causeNumber,
		findings:   findings,
	}
	c.Position = c.Nearest
	if c.Removed {
		c.Position = m.before.Source.Locate(c.Path)
	}
	for _, f := range findings {
		c.Deprecation = cmp.Or(c.Deprecation, f.deprecation)
		c.LikelySuccessor = cmp.Or(c.LikelySuccessor, schemaName(f.likelySuccessor))
		if !slices.Contains(c.Languages, f.judge.language.Name) {
			c.Languages = append(c.Languages, f.judge.language.Name)
		}
	}
	c.Message = subject(findings) + " " + c.text() + consequence(&c) + "." + advice(&c)
	return c
}

// signaturesOf spells the symbols of some findings, each once.
func signaturesOf(findings []*finding) []Signature {
	var signatures []Signature
	seen := map[[4]string]bool{}
	for _, f := range findings {
		for _, pair := range f.symbols {
			signature := pair.signature(f.judge)
			key := [4]string{signature.Language, signature.Symbol, signature.Before.String(), signature.After.String()}
			if !seen[key] {
				seen[key] = true
				signatures = append(signatures, signature)
			}
		}
	}
	return signatures
}

// nearest returns a pointer in the new schema to an element, or to where it would be.
func (m *matching) nearest(e *element) string {
	if _, isMember := e.before.(*model.Member); isMember && e.after == nil {
		return e.owner.latest().Pointer() + "/enum" // Its index now belongs to another member.
	}
	if e.after != nil || !e.owner.isPaired() {
		return e.latest().Pointer()
	}
	return e.owner.after.Pointer() + strings.TrimPrefix(e.before.Pointer(), e.owner.before.Pointer())
}

// signature spells both versions of a symbol. If they would read the same, it adds what differs: the module,
// or else the packages that their types are from.
func (p *symbolPair) signature(j *judge) Signature {
	language := j.language
	signature := Signature{Language: language.Name, Symbol: p.earliest().Qualified()}
	spell := func(style api.Style) {
		if p.before != nil {
			signature.Before = language.Syntax.Declare(p.before, style)
		}
		if p.after != nil {
			signature.After = language.Syntax.Declare(p.after, style)
		}
	}
	spell(api.Public)
	switch {
	case signature.Before.String() != signature.After.String():
	case p.before.Module != p.after.Module:
		signature.Before = api.Spelled{Head: p.before.Qualified()}
		signature.After = api.Spelled{Head: p.after.Qualified()}
	case j.guessesImport(p):
		signature.Before.Tail += describeOrigins(p.before)
		signature.After.Tail += describeOrigins(p.after)
	default:
		spell(api.Full)
	}
	return signature
}
