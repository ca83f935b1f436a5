package awkward

import "strings"

// Random schemas are made of these words. Each is a keyword, a name that generated code or a runtime uses,
// or a word that clashes with another once a language has converted both to its own case.
var (
	moduleWords = strings.Fields(`
		net net/v1 Net2 a-b a_b a.b internal config types inputs outputs utilities enums default func lambda import
		main pulumi os fmt context errors typing builtins x class/def bin vendor testdata go`)

	declarationWords = strings.Fields(`
		Step StepArgs StepArgsDict StepInput StepOutput StepArray StepMap StepPtr StepState StepType StepResult StepEnum
		getStep GetStepResult getStepOutput lookupStep NewStep step-one step_one
		Error Object Promise Array String Function Optional Mapping Sequence Any None True Enum Input Output Context
		Config Index Utilities Init Doc Vars Module Package delete import init main len str list type new require
		exports inputs outputs Load_test Agent_linux DNSZone a.b _hidden`)

	propertyWords = strings.Fields(`
		name rowCount row_count RowCount row-count row.count 2fa a/b $ref @type _private __dunder__ über class def from
		lambda async await none True type func range map default interface new this self cls args opts ctx state props
		resourceName resource_name get exists getProvider getPackage constructor toString hasOwnProperty elementType
		elem applyT outputState defaults index toStepOutput urn URN ID keys items values property str int builtins
		warnings Any Optional outputs translateOutputProperty pulumiResourceName a"b a'b a\b a*/b`)

	enumWords = []string{
		"", " ", "*", "<", "<=", "!=", "0", "1", "10", "1.5", "a-b", "a_b", "a.b", "A b",
		"None", "class", "name", "value", "_x_", "__y", "mro", "ü", "日本", "Output", "Ptr", "Input", "Array",
		"say \"hi\"", "back\\slash", "line\nbreak", "🍏",
	}

	texts = []string{
		"Plain.",
		"*/ /* //",
		`""" ''' "`,
		`C:\new\N{x}\u12\x \`,
		"cr\rlf\r\nls\u2028bom\ufeffnul\x00",
		"`${x}` {y} %s %d",
		"# Head\n\n- a\n    - b\n1. c\n\n\tcode\n\n```go\nunclosed",
		"go:build ignore",
		"+build ignore",
		"line a.go:1",
		"@ts-nocheck @internal",
		"-*- coding: latin-1 -*-",
		"[link]: http://example.com\n''quoted'' ``twice``",
		"  indented\nHead\n\ntext",
		`<span pulumi-lang-go="*/" pulumi-lang-python="\" pulumi-lang-nodejs="*">"</span>/`,
		"<script>alert(1)</script>",
	}
)
