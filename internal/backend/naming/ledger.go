package naming

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/lock"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Ledger keeps one language's released names with their declarations, and collects the names for the next lock.
//
// Each name has a plain spelling, which follows from its own declaration alone. A released name is the plain one
// unless the lock records another. A nil ledger is for a package without a lock, and changes nothing.
type Ledger struct {
	pkg      *model.Package
	language string
	// hadRole is as in [NewLedger].
	hadRole RoleTest
	// entries is nil unless a lock is being written.
	entries []entry
}

// A RoleTest reports whether the release of an object type, an enum or a resource had a name in some role.
// It may say no if it cannot tell, which only makes the lock record the name.
type RoleTest func(of model.Element, release *model.Release, role api.Role) bool

// RolesAt returns the test for a language in which an object type has some of its names only if it is used at
// certain sites. Every other name comes with its declaration.
func RolesAt(sites map[api.Role]model.Site) RoleTest {
	return func(of model.Element, release *model.Release, role api.Role) bool {
		_, isObject := of.(*model.Object)
		return !isObject || sites[role] == 0 || release.WasUsedAt(sites[role])
	}
}

// entry is a name that will be known once its scope is settled.
type entry struct {
	api.Key
	// path is set for a module, whose Of is the package.
	path  string
	name  *string
	plain string
}

// NewLedger returns the ledger of a package. Only one that collects has [Ledger.Names].
func NewLedger(pkg *model.Package, language string, collects bool, hadRole RoleTest) *Ledger {
	if pkg.Released == nil && !collects {
		return nil
	}
	l := &Ledger{pkg: pkg, language: language, hadRole: hadRole}
	if collects {
		l.entries = []entry{}
	}
	return l
}

// Keep returns a claim that asks for its released name, if it has one. The claim must want its plain name.
func (l *Ledger) Keep(claim Claim, of model.Element, role api.Role) Claim {
	return l.KeepAs(claim, of, role, *claim.Name)
}

// KeepAs is [Ledger.Keep] for a claim that wants another name than the plain one, because of the rest of the package.
func (l *Ledger) KeepAs(claim Claim, of model.Element, role api.Role, plain string) Claim {
	claim.IsReleased = l.Restore(claim.Name, of, role, plain)
	return claim
}

// Restore sets a name to the released one, and reports whether there is one.
func (l *Ledger) Restore(name *string, of model.Element, role api.Role, plain string) bool {
	return l != nil && l.restore(entry{Key: api.KeyOf(of, role), name: name, plain: plain})
}

// KeepModule is [Ledger.Keep] for a name that a module has, given the path that the module wants.
func (l *Ledger) KeepModule(claim Claim, path string, role api.Role) Claim {
	claim.IsReleased = l.RestoreModule(claim.Name, path, role)
	return claim
}

// RestoreModule is [Ledger.Restore] for the plain name of a module.
func (l *Ledger) RestoreModule(name *string, path string, role api.Role) bool {
	return l != nil && l.restore(entry{Key: api.KeyOf(l.pkg, role), path: "/" + path, name: name, plain: *name})
}

// Remember reports whether a declaration has some trait now, or had it in a release. It is for what a language needs
// to know and the uses of a type do not tell.
func (l *Ledger) Remember(of model.Element, trait api.Role, holdsNow bool) bool {
	if l == nil {
		return holdsNow
	}
	e := entry{Key: api.KeyOf(of, trait), name: new("yes"), plain: "no"}
	holds := holdsNow || l.Records(of, trait)
	if holds && l.entries != nil {
		l.entries = append(l.entries, e)
	}
	return holds
}

// Records reports whether the lock spells out a name that a declaration had in some role. It does so for each name
// that the language's [RoleTest] does not imply.
func (l *Ledger) Records(of model.Element, role api.Role) bool {
	release := model.DeclOf(of).Released
	return l != nil && release != nil && release.Names[l.keyOf(entry{Key: api.KeyOf(of, role)})] != ""
}

// Class is the ledger of the members that an element has in one role. The zero value changes nothing.
type Class struct {
	ledger *Ledger
	key    api.Key
}

// Class returns the ledger of the members that an element has in a role.
func (l *Ledger) Class(of model.Element, role api.Role) Class {
	return Class{ledger: l, key: api.KeyOf(of, role)}
}

// Restore sets the plain name of a property or of an enum's member to the released one, and reports whether that
// differs. A scope knows by itself that such a claim is a released one.
func (c Class) Restore(name *string, member model.Element) bool {
	return c.RestoreAs(name, member, *name)
}

// RestoreAs is [Class.Restore] for a member that wants another name than the plain one, because of the other members.
func (c Class) RestoreAs(name *string, member model.Element, plain string) bool {
	if c.ledger == nil {
		return false
	}
	e := entry{Key: c.key, name: name, plain: plain}
	e.Member = member
	c.ledger.restore(e)
	return *name != e.plain
}

func (l *Ledger) restore(e entry) bool {
	release := l.pkg.Released
	if d := model.DeclOf(e.Of); d != nil {
		if !l.pkg.Owns(d) {
			return false
		}
		release = d.Released
	}
	if l.entries != nil {
		l.entries = append(l.entries, e)
	}
	if release == nil || release.IsInherited && e.Member == nil {
		return false
	}
	if release.Names != nil {
		if recorded := release.Names[l.keyOf(e)]; recorded != "" {
			*e.name = strings.Replace(recorded, "*", e.plain, 1)
			return true
		}
	}
	if !l.isImplied(e, release) || e.Member != nil && !isReleasedMember(e.Member) {
		return false
	}
	*e.name = e.plain
	return true
}

// isImplied reports whether a release has a name although it does not record it. It is never so for a module.
func (l *Ledger) isImplied(e entry, release *model.Release) bool {
	return e.path == "" && (e.Member != nil || l.hadRole(e.Of, release, e.Role))
}

// keyOf returns the key of a name within the record of its declaration, such as go:call or python:args:rowCount.
func (l *Ledger) keyOf(e entry) string {
	key := l.language + ":" + string(e.Role) + e.path
	switch member := e.Member.(type) {
	case *model.Property:
		return key + ":" + member.Name
	case *model.Member:
		return key + ":" + member.Name + ":" + fmt.Sprint(member.Value)
	default:
		return key
	}
}

// Names adds to the next lock each name that the rest of that lock does not imply.
func (l *Ledger) Names(next *lock.Draft) {
	if l == nil {
		return
	}
	releases := map[model.Element]*model.Release{}
	for _, e := range l.entries {
		if releases[e.Of] == nil {
			releases[e.Of] = cmp.Or(next.ReleaseOf(e.Of), &model.Release{})
		}
		if *e.name != e.plain || !l.isImplied(e, releases[e.Of]) {
			next.Name(e.Of, l.keyOf(e), strings.Replace(*e.name, e.plain, "*", 1))
		}
	}
}

// isReleasedMember reports whether an element is a released property, or a released member of an enum.
func isReleasedMember(element model.Element) bool {
	switch element := element.(type) {
	case *model.Property:
		return element.IsReleased
	case *model.Member:
		return element.IsReleased
	default:
		return false
	}
}
