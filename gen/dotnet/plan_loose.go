package dotnet

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file is for loose objects, which are those that no class of the SDK applies the rules to. One kind is a type
// of another package, whose class may come from any generator, or be missing. The other is a member of a union that
// C# spells as object, for which a program may give a dictionary. Most SDKs have neither.

// looseObjects is what an SDK needs for its loose objects.
type looseObjects struct {
	// ruled has the object types with a default, a constant or a secret, in them or at any depth.
	ruled map[*model.Object]bool
	// methods names the method that describes each type that can be loose.
	methods map[*model.Object]string
}

// subjects returns each set of properties that programs give together, once for all its classes.
func (p *planner) subjects() []rules.Subject {
	var all []rules.Subject
	for _, r := range plan.Emitted(p.pkg, p.pkg.AllResources()) {
		all = append(all, rules.Subject{Place: rules.InResource, Of: r, Properties: r.Inputs})
		all = append(all, rules.Subject{Place: rules.InLookup, Of: r, Properties: r.StateInputs()})
	}
	for _, f := range plan.Emitted(p.pkg, p.pkg.AllFunctions()) {
		all = append(all, rules.Subject{Place: placeOfCall(f), Of: f, Properties: f.Params()})
	}
	for _, o := range plan.Emitted(p.pkg, p.pkg.Objects) {
		if p.usage.emitted.Has(o, inputShape) || p.usage.emitted.Has(o, plainShape) {
			all = append(all, subjectOfType(o))
		}
	}
	return all
}

func subjectOfType(o *model.Object) rules.Subject {
	return rules.Subject{Place: rules.InType, Of: o, Properties: o.Properties}
}

func placeOfCall(f *model.Function) rules.Place {
	if f.Receiver != nil {
		return rules.InMethod
	}
	return rules.InFunction
}

// findLooseObjects settles which object types need a description in the SDK.
func (p *planner) findLooseObjects(subjects []rules.Subject) {
	var properties []*model.Property
	for _, subject := range subjects {
		properties = append(properties, subject.Properties...)
	}
	p.loose = looseObjects{ruled: p.findRuled(model.Reach(properties)), methods: map[*model.Object]string{}}
	names := newPrivateNames(objectTypesName, looseObjectsName, utilitiesName)
	maps.Copy(names, objectMembers)

	var describe func(*rules.Shape)
	describe = func(shape *rules.Shape) {
		if shape == nil {
			return
		}
		for _, o := range shape.Objects {
			if p.loose.methods[o] != "" {
				continue
			}
			p.loose.methods[o] = names.take(shorten(typeName(o.Name)))
			for _, rule := range p.rules.Rules(subjectOfType(o)) {
				describe(rule.Shape)
			}
		}
		describe(shape.Items)
		describe(shape.Values)
	}
	for _, subject := range subjects {
		for i, property := range subject.Properties {
			if p.hasLooseObjects(property.Type) {
				describe(p.rules.Rules(subject)[i].Shape)
			}
		}
	}
}

// findRuled is narrower than the table of rules, which also lists the members of unions that have none.
func (p *planner) findRuled(objects []*model.Object) map[*model.Object]bool {
	var ruled []*model.Object
	holders := map[*model.Object][]*model.Object{}
	for _, o := range objects {
		for _, property := range o.Properties {
			property.Type.Leaves(func(leaf *model.Type) { holders[leaf.Object] = append(holders[leaf.Object], o) })
			if property.Secret || property.Const != nil || property.HasDefault() {
				ruled = append(ruled, o)
			}
		}
	}
	ruled = slices.DeleteFunc(ruled, func(o *model.Object) bool { return p.rules.Type(o) == "" })
	return model.Spread(ruled, holders)
}

// hasLooseObjects reports whether a value of a type can have a loose object with rules, outside the SDK's classes.
func (p *planner) hasLooseObjects(of *model.Type) bool {
	switch of.Kind {
	case model.KindArray, model.KindMap:
		return p.hasLooseObjects(of.Elem)
	case model.KindObject:
		return p.loose.ruled[of.Object] && !p.pkg.Owns(&of.Object.Decl)
	case model.KindUnion:
		hasRules := false
		of.Leaves(func(leaf *model.Type) { hasRules = hasRules || p.loose.ruled[leaf.Object] })
		if !hasRules {
			return false
		}
		return p.valueType(of, inputShape) == objectType || slices.ContainsFunc(of.Union.Members, p.hasLooseObjects)
	default:
		return false
	}
}

// applyLoose spells a value as it is once the loose objects inside it have their rules.
func (t typer) applyLoose(value string, shape *rules.Shape, marksSecrets bool) string {
	if shape == nil {
		return value
	}
	arguments := value + ", " + t.shapeValue(shape) + ", marksSecrets: " + strconv.FormatBool(marksSecrets)
	return t.access(t.helper(t.internals, looseObjectsName), "Apply("+arguments+")")
}

func (t typer) shapeValue(shape *rules.Shape) string {
	var members []string
	if shape.Union {
		members = append(members, "IsUnion = true")
	}
	if len(shape.Objects) > 0 {
		methods := make([]string, len(shape.Objects))
		for i, o := range shape.Objects {
			methods[i] = t.access(t.helper(t.internals, objectTypesName), t.loose.methods[o])
		}
		members = append(members, "Objects = { "+strings.Join(methods, ", ")+" }")
	}
	if shape.Items != nil {
		members = append(members, "Items = "+t.shapeValue(shape.Items))
	}
	if shape.Values != nil {
		members = append(members, "Values = "+t.shapeValue(shape.Values))
	}
	return "new()" + initializeInline(members)
}

func initializeInline(members []string) string {
	if len(members) == 0 {
		return ""
	}
	return " { " + strings.Join(members, ", ") + " }"
}

// looseType describes the rules of a type whose objects can be loose.
type looseType struct {
	method  string
	classes []string
	// properties each make one LooseObjects.Property.
	properties []string
}

// objectTypesFile returns the file that describes each type whose objects can be loose.
func (p *planner) objectTypesFile() plan.File {
	return plan.File{Path: p.layout.place([]string{p.internals}, objectTypesName), Print: func(out *printer.Printer) {
		home := newNamespace(p.internals, p.root, p.pkg, nil)
		home.whole = p.wholeName(p.internals)
		t := typer{p, &file{home: home}}
		var all []looseType
		for o := range p.loose.methods {
			all = append(all, t.planLooseType(o))
		}
		slices.SortFunc(all, func(a, b looseType) int { return strings.Compare(a.method, b.method) })
		writer{out, t}.looseTypes(all)
	}}
}

func (t typer) planLooseType(o *model.Object) looseType {
	described := looseType{method: t.loose.methods[o], classes: t.inputClasses(o)}
	for i, rule := range t.rules.Rules(subjectOfType(o)) {
		var members []string
		env := ""
		if rule.Env != nil {
			env = t.readEnv(rule)
		}
		switch fallback := firstNotNull(env, untypedValue(rule.Default)); {
		case rule.Const != nil:
			members = append(members, "Constant = "+untypedValue(rule.Const))
		case fallback != "":
			members = append(members, "Default = "+fallback)
		case o.Properties[i].Required:
			members = append(members, "IsNeeded = true")
		}
		if rule.Secret {
			members = append(members, "IsSecret = true")
		}
		if rule.Shape != nil {
			members = append(members, "Shape = "+t.shapeValue(rule.Shape))
		}
		described.properties = append(described.properties, "new("+quote(rule.Name)+")"+initializeInline(members))
	}
	return described
}

// inputClasses returns the full names of the classes that a program can give for an object type.
func (p *planner) inputClasses(o *model.Object) []string {
	var classes []string
	for _, s := range []shape{inputShape, stateShape, plainShape} {
		if name := p.objectClass(o, s); name != nil {
			classes = append(classes, unescaped(p.refer(name).Package+"."+name.Public))
		}
	}
	return slices.Compact(classes)
}
