package python

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// function is the file of one function. A part that the function lacks is nil.
type function struct {
	of               *model.Function
	file             *file
	names            *functionNames
	call, outputCall *call
	result           *class
	// await is the method of the result's subclass that the plain form returns.
	await *signature
}

type signature struct {
	name string
	// receiver is "" for a function or a static method.
	receiver    string
	params      []param
	keywordOnly bool
	returns     annotation
}

type param struct {
	of   *model.Property
	name string
	typ  annotation
	// optional gives the parameter the default None.
	optional bool
}

// call is a function or method whose body is one request: before, the arguments as a dict, after.
type call struct {
	signature
	before, after string
	arguments     []assignment
	// discards is set if the annotation promises a result, as Pulumi's does, that is not there.
	discards bool
}

// public returns the parameters as a program sees them.
func (s *signature) public() []symbol.Param {
	params := make([]symbol.Param, len(s.params))
	for i, p := range s.params {
		params[i] = symbol.Param{Of: p.of, Name: p.name, Type: p.typ.public, Optional: p.optional, KeywordOnly: s.keywordOnly}
	}
	return params
}

// declaration spells the signature in one line, under the name that a program uses.
func (s *signature) declaration(name string) string {
	var params []string
	if s.keywordOnly && len(s.params) > 0 {
		params = []string{"*"}
	}
	for _, p := range s.params {
		params = append(params, p.name+": "+p.typ.public+p.defaultValue())
	}
	return "def " + name + "(" + strings.Join(params, ", ") + ") -> " + s.returns.public
}

func (p param) defaultValue() string {
	if p.optional {
		return " = None"
	}
	return ""
}

var functionParams = naming.Words("opts")

func (p *planner) planFunction(of *model.Function, module *moduleNames) *function {
	names := p.functions[of]
	f := &function{of: of, names: names, file: newFile(module, names.file+".py")}
	f.file.usesUtilities = true
	if names.result != nil {
		f.file.offer(names.result.class, names.result.awaitable)
	}
	if of.HasPlainForm {
		f.file.offer(names.call)
	}
	f.file.offer(names.outputCall)

	t := typer{planner: p, file: f.file}
	if o := resultOf(of); o != nil {
		f.result = t.planResult(names.result.class, o)
		generator := t.word("Generator").of(none.and(none).and(t.local(names.result.class)))
		f.await = &signature{name: "__await__", receiver: "self", returns: generator}
	}
	params := p.nameProperties(of.Params(), functionParams)
	if of.HasPlainForm {
		f.call = t.planPlainForm(f, params)
	}
	if of.HasOutputForm() {
		f.outputCall = t.planOutputForm(f, params)
	}
	return f
}

// local spells a class of the file at hand.
func (t typer) local(n name) annotation {
	return annotation{n.declared, printer.Qualify(t.file.module.access, n.exported)}
}

// planInvoke plans what both forms share. Every parameter is optional, whatever the schema says.
func (t typer) planInvoke(f *function, names []string, optionsType annotation) *call {
	c := &call{}
	for i, input := range f.of.Params() {
		typ := t.spell(input.Type, form{plainShape, asEither}, true)
		c.params = append(c.params, param{of: input, name: names[i], typ: typ, optional: true})
		c.arguments = append(c.arguments, assignment{input.Name, withDefault(input, names[i])})
	}
	c.params = append(c.params, param{name: "opts", typ: optionsType.or(none), optional: true})
	if f.result != nil {
		c.after = ", typ=" + f.result.declared
	}
	c.after += t.packageRef() + ")"
	return c
}

func (t typer) planPlainForm(f *function, names []string) *call {
	c := t.planInvoke(f, names, same("pulumi.InvokeOptions"))
	c.name, c.after = f.names.call.declared, ", _utilities.invoke_options(opts)"+c.after
	token := "(" + printer.Quote(f.of.Token)
	switch {
	case f.result != nil:
		c.returns = t.local(f.names.result.awaitable)
		c.before = "return _utilities.recast(" + f.names.result.awaitable.declared + ", pulumi.runtime.invoke" + token
		c.after += ".value)"
	case f.of.Returns != nil:
		c.returns, c.before = t.rough(f.of.Returns), "return pulumi.runtime.invoke_single"+token
		c.after += ".value"
	default:
		c.returns, c.before, c.discards = t.word("Awaitable").of(none), "pulumi.runtime.invoke"+token, true
	}
	return c
}

func (t typer) planOutputForm(f *function, names []string) *call {
	c := t.planInvoke(f, names, same("pulumi.InvokeOptions | pulumi.InvokeOutputOptions"))
	c.name, c.after = f.names.outputCall.declared, ", _utilities.invoke_output_options(opts)"+c.after
	for i, input := range f.of.Params() {
		if !isAny(input.Type) || !input.Required {
			c.params[i].typ = pulumiInput.of(c.params[i].typ)
		}
	}
	token := "(" + printer.Quote(f.of.Token)
	if f.result != nil {
		c.returns, c.before = pulumiOutput.of(t.local(f.result.name)), "return pulumi.runtime.invoke_output"+token
	} else {
		c.returns, c.before = pulumiOutput.of(t.rough(f.of.Returns)), "return pulumi.runtime.invoke_output_single"+token
	}
	return c
}
