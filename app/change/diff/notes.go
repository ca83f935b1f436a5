package diff

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Note is a change in the words of the SDKs' users, for release notes. Its texts are written like [Change.Message].
type Note struct {
	// Owner names the resource, function or type, such as s3.Bucket. It is "" for the package and its config.
	Owner string
	// Noun says what a member is, such as "input". It is "" if the change is to the owner itself.
	Noun string
	// Text is what happened, such as "was removed".
	Text string
	// Successor is the name of what takes a removed owner's place, or "".
	Successor string
}

// Note words the change for release notes.
func (c *Change) Note() Note {
	first := c.findings[0]
	n := Note{Owner: userName(first.owner.earliest()), Text: cmp.Or(first.forUsers, c.text())}
	if c.Rule == formRemoved || c.Rule == formAdded || c.Rule == optionChangesAPI {
		n.Text += consequence(c)
	}
	if first.successor != nil {
		n.Successor = qualifiedName(first.successor)
	}
	switch {
	case first.about.isDeclaration():
	case first.about.place == nil:
		n.Noun = "value"
	case first.about.place == configVariable:
		n.Noun = "config variable"
	default:
		n.Noun = nounForUsers(nounsOf(c.findings))
	}
	return n
}

// nounForUsers picks one word for a property that changed in some places. It ignores the state input beside
// other places, since nearly every property of a bridged resource is one.
func nounForUsers(nouns []string) string {
	if len(nouns) > 1 && nouns[len(nouns)-1] == stateInput.noun {
		nouns = nouns[:len(nouns)-1]
	}
	if len(nouns) > 1 || nouns[0] == "field" {
		return "property"
	}
	return strings.Replace(nouns[0], stateInput.noun, "lookup input", 1)
}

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
		return Quote(t.Decl().Name)
	default:
		return Quote(t.Kind.String())
	}
}
