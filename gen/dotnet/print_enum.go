package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (e *enum) print(w writer) {
	w.comment(e.of.Docs)
	if e.form == asStruct {
		w.enumStruct(e)
		return
	}
	w.openClass(e.class)
	w.enumMembers(e)
	w.Close("}")
}

// enumMembers puts a blank line only before the members that have a comment.
func (w writer) enumMembers(e *enum) {
	for i, member := range e.members {
		w.Begin(member.Key)
		if docs := e.of.Members[i].Docs; docs != (model.Docs{}) {
			w.commentAndObsolete(docs)
		}
		start := public(objectMembers[member.Name])
		switch e.form {
		case asEnum:
			w.signature("", member, ",")
		case asConstants:
			w.signature(start+"const bool ", member, ";")
		case asStruct:
			value := values.Literal(e.base, member.Value())
			w.Line(start, "static ", e.class.Name, " ", member.Name, " { get; } = new(", value, ");")
		}
		w.End()
	}
}

func (w writer) enumStruct(e *enum) {
	name := e.class.Name
	base := w.spell(primitives[e.base])
	w.Line(w.attribute(enumClassType))
	w.openClass(e.class)
	w.Line("private readonly ", base, " _value;")
	w.Blank()
	w.Line("private ", name, "(", base, " value) => _value = value;")
	w.Blank()
	w.enumMembers(e)
	w.Blank()
	w.Line("public static bool operator ==(", name, " left, ", name, " right) => left.Equals(right);")
	w.Line("public static bool operator !=(", name, " left, ", name, " right) => !left.Equals(right);")
	w.Line("public static explicit operator ", base, "(", name, " value) => value._value;")
	w.Blank()
	w.signature("public ", e.equals, " => _value == other._value;")
	w.signature("public ", e.equalsObject, " => obj is ", w.spell(e.class.Type.Elem()), " other && Equals(other);")
	if e.base == model.KindNumber {
		w.signature("public ", e.hashCode, " => _value.GetHashCode();")
		w.signature("public ", e.toString, " => _value.ToString();")
	} else {
		// The string of the struct's default instance is null.
		w.signature("public ", e.hashCode, " => _value?.GetHashCode() ?? 0;")
		w.signature("public ", e.toString, " => _value;")
	}
	w.Close("}")
}
