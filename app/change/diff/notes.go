package diff

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Note is a change in the words of those who use the SDKs. Its texts are written as messages are.
type Note struct {
	// Owner is the name of the resource, function or type, such as s3.Bucket. It is "" for the package and its config.
	Owner string
	// Noun says what a member is, such as "input". It is "" if the change is to the owner itself.
	Noun string
	// Text is what happened, such as "was removed".
	Text string
	// Successor is as in [Change], but a name.
	Successor string
}

// Note words the change for release notes.
func (c *Change) Note() Note {
	first := c.findings[0]
	n := Note{Owner: userName(first.owner.latestKnown()), Text: cmp.Or(first.forUsers, c.text())}
	if c.Rule == formRemoved || c.Rule == formAdded || c.Rule == optionChangesAPI {
		n.Text += consequence(c)
	}
	if first.successor != nil {
		n.Successor = qualifiedName(first.successor)
	}
	switch {
	case first.about == &first.owner.element:
	case first.about.place == nil:
		n.Noun = "value"
	case first.about.place == configVariable:
		n.Noun = "config variable"
	default:
		n.Noun = nounForUsers(nounsOf(c.findings))
	}
	return n
}

// nounForUsers passes over a state input, which nearly every property of a bridged resource is too.
func nounForUsers(nouns []string) string {
	if len(nouns) > 1 && nouns[len(nouns)-1] == stateInput.noun {
		nouns = nouns[:len(nouns)-1]
	}
	if len(nouns) > 1 || nouns[0] == "field" {
		return "property"
	}
	return strings.Replace(nouns[0], stateInput.noun, "lookup input", 1)
}

// latestKnown returns the version by which existing programs know a declaration.
func (d *declaration) latestKnown() model.Element { return cmp.Or(d.before, d.after) }

func userName(e model.Element) string {
	if f, isFunction := e.(*model.Function); isFunction && f.Receiver != nil {
		return userName(f.Receiver) + "." + f.Name
	}
	if r, isResource := e.(*model.Resource); isResource && r.IsProvider {
		return "Provider"
	}
	if d := model.DeclOf(e); d != nil {
		return qualifiedName(d)
	}
	return ""
}

func qualifiedName(d *model.Decl) string {
	return api.Qualify(strings.ReplaceAll(d.Module, "/", "."), d.Name)
}

// inWords describes a type, such as "a list of `Rule`".
func inWords(t *model.Type) string {
	switch t.Kind {
	case model.KindArray:
		return "a list of " + inWords(t.Elem)
	case model.KindMap:
		return "a map of " + inWords(t.Elem)
	case model.KindUnion:
		members := make([]string, len(t.Union.Members))
		for i, member := range t.Union.Members {
			members[i] = inWords(member)
		}
		return strings.Join(members, " or ")
	case model.KindObject, model.KindEnum, model.KindResource:
		return quote(t.Decl().Name)
	default:
		return quote(t.Kind.String())
	}
}

// Place is where an SDK declares what a change is about.
type Place struct {
	Language string
	// File is its path in the SDK's folder.
	File string
	// Name is the old one, if there is one. Owner is that of the type that has it, or "".
	Name, Owner string
	// NewName is "" unless it was renamed.
	NewName string
}

// Places lists them by language, the main one of each first.
func (c *Change) Places() []Place {
	var places []Place
	for _, f := range c.findings {
		symbols := f.judge.symbolsOf[f.about]
		if f.owner.kind == packageKind || f.rule == nameChanged {
			symbols = f.symbols
		}
		for _, p := range symbols {
			places = append(places, p.place(f.judge.language.Name))
		}
	}
	return places
}

func (p *symbolPair) place(language string) Place {
	d := cmp.Or(p.before, p.after)
	place := Place{Language: language, File: p.file, Name: d.Name}
	if d.Owner != nil {
		place.Owner = d.Owner.Name
	}
	if p.isPaired() && p.after.Name != d.Name {
		place.NewName = p.after.Name
	}
	return place
}
