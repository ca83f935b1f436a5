package rules

import "github.com/sdkgen/sdkgen/internal/core/model"

// Secret is a secret property that only the table marks.
type Secret struct {
	*model.Property
	// At is the property, or for one of another package the property of this package that leads to it.
	At       *model.Property
	InLookup bool
}

// UnmarkedSecrets returns the secrets that reach the state in plain text without the table: those inside
// the inputs of resources, and those that lookups take.
func UnmarkedSecrets(pkg *model.Package) []Secret {
	finder := secretFinder{pkg: pkg, seen: map[*model.Object]bool{}}
	for _, root := range rootsOf(pkg) {
		if root.Place != InResource && root.Place != InLookup {
			continue
		}
		for _, p := range root.Properties {
			if !p.Secret {
				finder.search(p, p)
			} else if root.Place == InLookup {
				finder.found = append(finder.found, Secret{p, p, true})
			}
		}
	}
	return finder.found
}

type secretFinder struct {
	pkg   *model.Package
	seen  map[*model.Object]bool
	found []Secret
}

// search looks inside a property. It stops at a secret, since all inside one is secret with it.
func (f *secretFinder) search(holder, at *model.Property) {
	holder.Type.Leaves(func(leaf *model.Type) {
		o := leaf.Object
		if o == nil || f.seen[o] {
			return
		}
		f.seen[o] = true
		for _, p := range o.Properties {
			at := at
			if f.pkg.Owns(&o.Decl) {
				at = p
			}
			if p.Secret {
				f.found = append(f.found, Secret{p, at, false})
			} else {
				f.search(p, at)
			}
		}
	})
}
