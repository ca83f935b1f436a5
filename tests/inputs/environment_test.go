package inputs_test

import "github.com/sdkgen/sdkgen/internal/core/model"

// variable is an environment variable that the random programs run with.
type variable struct {
	name string
	text string
	// kind is the type of the properties that read this variable.
	kind string
	// value is what the text means to such a property, or nil if the property has to ignore the variable.
	value any
}

// No enum lists any of these values, and some of the integers fit no field of Java or C#.
var variables = []variable{
	{"EMPTY_STRING", "", "string", ""},
	{"SOME_STRING", "unlisted", "string", "unlisted"},
	{"WORD_STRING", "12abc", "string", "12abc"},

	{"ZERO_INTEGER", "0", "integer", 0},
	{"PADDED_INTEGER", "+010", "integer", 10},
	{"WIDE_INTEGER", "5000000000", "integer", 5000000000},
	{"LOWEST_INTEGER", "-9007199254740991", "integer", -9007199254740991},
	{"INEXACT_INTEGER", "9007199254740992", "integer", nil},
	{"WORD_INTEGER", "12abc", "integer", nil},

	{"ZERO_NUMBER", "0", "number", 0},
	{"SOME_NUMBER", "1.5", "number", 1.5},
	{"WORD_NUMBER", "12abc", "number", nil},

	{"FALSE_BOOLEAN", "false", "boolean", false},
	{"SOME_BOOLEAN", "T", "boolean", true},
	{"WORD_BOOLEAN", "12abc", "boolean", nil},
}

func environment() []string {
	var settings []string
	for _, v := range variables {
		settings = append(settings, v.name+"="+v.text)
	}
	return settings
}

// variablesFor returns the names of the variables for a kind of property, and the name of a variable that is not set.
func variablesFor(kind string) []string {
	names := []string{"UNSET"}
	for _, v := range variables {
		if v.kind == kind {
			names = append(names, v.name)
		}
	}
	return names
}

// expectDefault returns the value of a property that a program leaves out.
func expectDefault(p *model.Property) any {
	for _, name := range p.Env {
		for _, v := range variables {
			if v.name == name && v.value != nil {
				return v.value
			}
		}
	}
	return p.Default
}
