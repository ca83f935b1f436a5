package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (e *enum) print(w writer) {
	w.comment(e.of.Docs)
	form := formOf(e.of)
	if form == asStruct {
		w.Line(w.attribute(enumClassType))
	}
	w.openClass(e.decl)
	if form == asStruct {
		w.Line("private readonly ", w.spell(e.base), " _value;")
		w.Blank()
		w.Line("private ", e.decl.Name, "(", w.spell(e.base), " value) => _value = value;")
		w.Blank()
	}
	for i, member := range e.members {
		of := e.of.Members[i]
		if of.Docs != (model.Docs{}) {
			w.markedComment(of.Docs)
		}
		switch start := public(objectMembers[member.Name]); form {
		case asEnum:
			w.signature("", member, ",")
		case asConstants:
			w.signature(start+"const bool ", member, ";")
		case asStruct:
			w.Line(start, "static ", e.decl.Name, " ", member.Name, " { get; } = new(", literal(values.EnumBase(e.of), of.Value), ");")
		}
	}
	if form == asStruct {
		w.structMembers(e)
	}
	w.Close("}")
}

func (w writer) structMembers(e *enum) {
	name := e.decl.Name
	w.Blank()
	w.Line("public static bool operator ==(", name, " left, ", name, " right) => left.Equals(right);")
	w.Line("public static bool operator !=(", name, " left, ", name, " right) => !left.Equals(right);")
	w.Line("public static explicit operator ", w.spell(e.base), "(", name, " value) => value._value;")
	w.Blank()
	for _, m := range e.methods {
		w.signature("public ", m.Decl, " => ", m.body, ";")
	}
}
