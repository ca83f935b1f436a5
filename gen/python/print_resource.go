package python

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (w writer) resource(r *resource) {
	w.header(r.file)
	w.section()
	w.class(r.args)
	if r.lookup != nil && r.lookup.state.Private {
		w.section()
		w.state(r.lookup.state)
	}
	w.section()
	w.typeToken(r.of.Token)
	w.openClass(r.class)
	w.docstring(r.of.Docs)
	w.constructor(r)
	w.registration(r)
	if r.lookup != nil {
		w.lookups(r)
	}
	for _, output := range r.outputs {
		w.getter(output, r.words.property, "", true)
	}
	for _, m := range r.methods {
		if m.result != nil {
			w.Blank()
			w.class(m.result)
		}
		w.Blank()
		w.call(&m.call, "__self__", m.of.Docs)
	}
	w.Dedent()
}

func (w writer) state(d *api.Decl) {
	w.Line("@pulumi.input_type")
	w.openClass(d)
	w.Line("__init__ = _utilities.init_state")
	w.Blank()
	for _, f := range d.Members {
		w.Line(f.Name, ": ", w.evaluated(f.Type), " = pulumi.property(", printer.Quote(f.Property().Name), ")")
	}
	w.Dedent()
}

var (
	constructorDocs = model.Docs{Description: "Declares the resource. `resource_name` identifies it in the stack."}
	getDocs         = model.Docs{Description: "Reads an existing resource by its ID, without managing it."}
	existsDocs      = model.Docs{Description: "Asks the provider whether a resource with this ID exists. See `get` for the rest."}
)

func (w writer) constructor(r *resource) {
	for _, overload := range []*api.Decl{r.byKeyword, r.byArgs} {
		w.Blank()
		w.Line("@", r.words.overload)
		w.def(overload, "__self__", "")
		w.docstring(constructorDocs, overload.Params...)
		w.Dedent()
	}
	w.Blank()
	w.Open("def __init__(__self__, resource_name: ", r.words.str, ", *args: ", r.words.any, ", **kwargs: ", r.words.any, ") -> None:")
	spread := "args, kwargs = _utilities.spread_args(" + r.args.Local + ", args, kwargs"
	if len(r.renamed) > 0 {
		w.dict(spread+", renamed=", r.renamed, ")")
	} else {
		w.Line(spread, ")")
	}
	w.Line("__self__._internal_init(resource_name, *args, **kwargs)")
	w.Dedent()
}

func (w writer) registration(r *resource) {
	w.Blank()
	w.Open("def _internal_init(")
	w.Line("__self__,")
	w.Line("resource_name: ", r.words.str, ",")
	for _, p := range r.byKeyword.Params[1:] {
		w.Line(p.Name, ": ", r.words.any, " = None,")
	}
	w.Close(") -> None:")
	w.Indent()
	if r.warns {
		w.warnDeprecated(r.class.Local, r.of.Deprecation)
	}
	w.Line("opts = _utilities.resource_options(", strings.Join(append([]string{"opts"}, r.options...), ", "), ")")
	if r.of.IsComponent {
		w.Open("if _utilities.is_new(opts, __props__, can_look_up=False):")
	} else {
		w.Open("if _utilities.is_new(opts, __props__):")
	}
	w.passValues("_utilities.require(opts, ", r.required)
	w.dict("__props__ = _utilities.props("+r.args.Local+", "+r.rules.Before, r.props, r.rules.After+")")
	w.Dedent()
	w.Line(r.words.super, ".__init__(", printer.Quote(r.of.TypeName()), ", resource_name, __props__, opts", r.superTail, ")")
	if len(r.hiddenMethods) > 0 {
		w.Line("_utilities.uncover(__self__, ", printer.QuoteAll(r.hiddenMethods), ")")
	}
	w.Dedent()
}

func (w writer) lookups(r *resource) {
	l := r.lookup
	w.Blank()
	w.Line("@", r.words.staticmethod)
	w.def(l.get, "", "")
	w.docstring(getDocs, l.get.Params...)
	w.dict("__props__ = _utilities.props("+l.state.InSource()+", "+l.rules.Before, l.props, l.rules.After+")")
	w.Line("opts = pulumi.ResourceOptions.merge(opts, pulumi.ResourceOptions(id=id))")
	w.Line("return ", r.class.Local, "(resource_name, opts=opts, __props__=__props__)")
	w.Dedent()
	if l.exists == nil {
		return
	}

	w.Blank()
	w.Line("@", r.words.staticmethod)
	w.def(l.exists.Decl, "", "")
	w.docstring(existsDocs)
	w.request(l.exists)
	w.Dedent()
}
