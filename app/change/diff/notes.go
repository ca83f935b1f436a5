package diff

import (
	"cmp"
	"regexp"
	"slices"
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
	// LikelySuccessor is the name for [Change.LikelySuccessor].
	LikelySuccessor string
}

// IsForMaintainers reports whether a change only concerns how the SDKs are made, so that release notes leave it out.
func (c *Change) IsForMaintainers() bool {
	switch c.Rule {
	case overlayAdded, optionChanged, aliasAdded, CodeChanged:
		return true
	case tokenChanged:
		// A resource that moves under a lock breaks nothing, but programs should follow it to its new name.
		about := c.findings[0].about
		return !about.isDeclaration() || userName(about.before) == userName(about.after)
	case ResourceAdded, FunctionAdded, typeAdded:
		return c.findings[0].about.isPaired() // It was an overlay, so programs had it already.
	default:
		return false
	}
}

// Note words the change for release notes.
func (c *Change) Note() Note {
	first := c.findings[0]
	n := Note{Owner: userName(first.owner.earliest()), Text: c.textForUsers()}
	if c.Rule == formRemoved || c.Rule == formAdded || c.Rule == optionChangesAPI {
		n.Text += consequence(c)
	}
	if first.successor != nil {
		n.Successor = qualifiedName(first.successor)
	}
	n.LikelySuccessor = cmp.Or(first.judge.namesByToken()[c.LikelySuccessor], c.LikelySuccessor)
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

var tokenPattern = regexp.MustCompile("[^\\s:`<>|]+:[^\\s:`<>|]*:[^\\s:`<>|]+")

// textForUsers is [Change.text] with the names that programs use in place of tokens.
func (c *Change) textForUsers() string {
	first := c.findings[0]
	switch {
	case first.forUsers != "":
		return first.forUsers
	case first.aspect == "name" && first.about.isDeclaration() && first.owner.hasNewToken():
		return describeNewTokenToUsers(first.owner)
	case c.Rule == aliasRemoved:
		former := Quote(nameInToken(strings.TrimPrefix(first.aspect, "alias ")))
		return "no longer takes over the instances that an earlier version made as " + former + ", so they are replaced"
	case slices.Contains([]*Rule{defaultChanged, constChanged, enumValueChanged, enumValueRemoved}, c.Rule):
		return c.text() // A value may look like a token.
	default:
		return tokenPattern.ReplaceAllStringFunc(c.text(), func(token string) string {
			return cmp.Or(first.judge.namesByToken()[token], token)
		})
	}
}

func describeNewTokenToUsers(d *declaration) string {
	text := "is now " + Quote(userName(d.after))
	if userName(d.after) == userName(d.before) {
		text = "is now known to Pulumi by another name"
	}
	if d.losesInstances() {
		text += ", and its existing instances are replaced"
	}
	return text
}

// nameInToken names a declaration that neither version has, such as a resource that only an alias recalls.
func nameInToken(token string) string {
	parts := strings.Split(token, ":")
	if len(parts) != 3 {
		return token
	}
	name := parts[2]
	modules := slices.DeleteFunc(strings.Split(parts[1], "/"), func(module string) bool {
		return module == "index" || module == "" || strings.EqualFold(module, name)
	})
	return strings.Join(append(modules, name), ".")
}

// findNamesByToken returns the name of each declaration of both versions, and of the packages that they refer to.
func (m *matching) findNamesByToken() map[string]string {
	names := map[string]string{}
	for e := range m.elements {
		if d := model.DeclOf(e); d != nil {
			names[d.Token] = userName(e)
		}
	}
	for _, pkg := range slices.Concat(m.before.Referenced, m.after.Referenced) {
		addForeignNames(names, pkg.Resources)
		addForeignNames(names, pkg.Objects)
		addForeignNames(names, pkg.Enums)
	}
	return names
}

func addForeignNames[T any, P declared[T]](names map[string]string, items []*T) {
	for _, item := range items {
		d := model.DeclOf(P(item))
		names[d.Token] = d.Package.Name + "." + qualifiedName(d)
	}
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
