// Package lock reads and writes sdkgen.lock, the record of what a package has released. It knows no language.
//
// A lock is a set of facts about subjects. [Lock.Apply] puts the facts into a loaded package, where the back ends find
// them, and [Lock.Record] returns the lock that also has the package's current API. docs/lock.md describes the file.
package lock

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/blang/semver"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// FileName is the name of the lock, which lies beside the project file.
const FileName = "sdkgen.lock"

// Lock is the record of a package's releases. The zero value records nothing.
type Lock struct {
	Stamp Stamp
	// records has the facts of each subject.
	records map[subject]record
}

// Stamp says when a lock was written. The zero value means that no release was known.
type Stamp struct {
	// Version is the release that the lock records.
	Version string
	// IsBefore is set if the lock is for the release that follows Version, whose number was not known yet.
	IsBefore bool
}

// IsLaterThan orders stamps. The zero value is the earliest.
func (s Stamp) IsLaterThan(other Stamp) bool {
	if s.Version == "" || other.Version == "" {
		return s.Version != ""
	}
	order := semver.MustParse(s.Version).Compare(semver.MustParse(other.Version))
	return order > 0 || order == 0 && s.IsBefore && !other.IsBefore
}

// subject is what a line of the file is about.
type subject struct{ kind, name string }

// These are the kinds of subject. The name of the first is the package's, and that of the last is a version.
// The others have a short token.
const (
	packageKind  = "package"
	resourceKind = "resource"
	functionKind = "function"
	typeKind     = "type"
	acceptedKind = "accepted"
)

var kinds = []string{packageKind, resourceKind, functionKind, typeKind, acceptedKind}

// fact is one thing that is known of a subject. The zero value says only that the subject was released.
type fact struct{ key, value string }

// These are the keys of facts, besides those of names.
const (
	// inputKey and stateKey have the name of an input. A [rank] may follow the key.
	inputKey = "in"
	stateKey = "state"
	// outputKey has the name of an output, a field or a variable. optionalKey has that of one that programs have read
	// as optional. An output has both only if it was required first.
	outputKey   = "out"
	optionalKey = "out?"
	memberKey   = "member"
	useKey      = "use"
	// formerKey has a short token that a resource has moved from.
	formerKey = "was"
)

// isName reports whether the fact is a name in some language. Only such a key has a colon.
func (f fact) isName() bool { return strings.Contains(f.key, ":") }

// record maps each fact of a subject to the slot of the file that holds it.
type record map[fact]slot

func (r record) has(key, value string) bool {
	_, has := r[fact{key, value}]
	return has
}

// sorted returns the facts in the order of their keys, and then of their values.
func (r record) sorted() []fact {
	return slices.SortedFunc(maps.Keys(r), func(a, b fact) int {
		return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.value, b.value))
	})
}

// add records a fact. If a merge has left the fact in two slots, the lower one counts.
func (l *Lock) add(s subject, f fact, at slot) {
	if l.records == nil {
		l.records = map[subject]record{}
	}
	if l.records[s] == nil {
		l.records[s] = record{}
	}
	if earlier, isKnown := l.records[s][f]; isKnown {
		at = min(at, earlier)
	}
	l.records[s][f] = at
}

// Package returns the name of the package that the lock is for, or "" if the lock is empty.
func (l *Lock) Package() string {
	for s := range l.records {
		if s.kind == packageKind {
			return s.name
		}
	}
	return ""
}

// SameFacts reports whether two locks differ in nothing but their stamps.
func (l *Lock) SameFacts(other *Lock) bool {
	return maps.EqualFunc(l.records, other.records, maps.Equal)
}

// CarriesOn reports whether the lock still has what an earlier one had, as it does unless it was reset or deleted.
// It looks only at the facts that outlast any edit to a declaration.
func (l *Lock) CarriesOn(earlier *Lock) bool {
	for s, known := range earlier.records {
		own := l.records[s]
		for f := range known {
			list, _ := parseRank(f.key)
			// A plain name is dropped as soon as a use implies it.
			namesDeclaration := strings.Count(f.key, ":") == 1 && s.kind != packageKind && f.value != "*"
			isLasting := list != "" || f.key == useKey || f.key == formerKey || namesDeclaration ||
				f.key == optionalKey && own.has(outputKey, f.value)
			// A resource that has moved on keeps a record, but no longer says where it came from.
			if own != nil && isLasting && !own.has(f.key, f.value) && !l.isFormer(s) {
				return false
			}
		}
	}
	return l.Package() == earlier.Package()
}

// isFormer reports whether a subject is a token that some resource has moved from.
func (l *Lock) isFormer(s subject) bool {
	for _, r := range l.records {
		if s.kind == resourceKind && r.has(formerKey, s.name) {
			return true
		}
	}
	return false
}

// subjectOf returns the subject of the package, or of a declaration. That of a forwarder is its former token.
func subjectOf(of model.Element) subject {
	d := model.DeclOf(of)
	if d == nil {
		return subject{kind: packageKind, name: of.(*model.Package).Name}
	}
	name := shortToken(d.Package.Name, cmp.Or(d.FormerToken, d.Token))
	switch of.(type) {
	case *model.Resource:
		return subject{kind: resourceKind, name: name}
	case *model.Function:
		return subject{kind: functionKind, name: name}
	default:
		return subject{kind: typeKind, name: name}
	}
}

// shortToken leaves out what nearly all tokens repeat, so that shop:index/Rule:Rule becomes index/*:Rule.
func shortToken(pkg, token string) string {
	token = strings.TrimPrefix(token, pkg+":")
	name := token[strings.LastIndexByte(token, ':')+1:]
	if module, repeatsName := strings.CutSuffix(token, "/"+name+":"+name); repeatsName {
		return module + "/*:" + name
	}
	return token
}

// declarations returns the resources, functions, methods, object types and enums of a package.
func declarations(pkg *model.Package) []model.Element {
	var all []model.Element
	for _, r := range pkg.AllResources() {
		all = append(all, r)
	}
	for _, f := range pkg.AllFunctions() {
		all = append(all, f)
	}
	for _, o := range pkg.Objects {
		all = append(all, o)
	}
	for _, e := range pkg.Enums {
		all = append(all, e)
	}
	return all
}

// parts are the properties and the members of a declaration, by what the lock says of them.
type parts struct {
	inputs, state, outputs []*model.Property
	members                []*model.Member
	// areRead is set if the types of the outputs tell programs whether they are set.
	areRead bool
}

func partsOf(of model.Element) parts {
	switch of := of.(type) {
	case *model.Package:
		return parts{outputs: of.Config}
	case *model.Resource:
		return parts{inputs: of.Inputs, state: of.StateInputs(), outputs: of.Outputs, areRead: true}
	case *model.Function:
		if result := of.InlineResult(); result != nil {
			return parts{inputs: of.Params(), outputs: result.Properties, areRead: true}
		}
		return parts{inputs: of.Params()}
	case *model.Object:
		return parts{outputs: of.Properties, areRead: of.Use == 0 || of.Use.Has(model.InOutputs)}
	default:
		return parts{members: of.(*model.Enum).Members}
	}
}

// valueOf identifies a member of an enum.
func valueOf(member *model.Member) string { return fmt.Sprint(member.Value) }
