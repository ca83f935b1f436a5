package docs

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (c *composer) composeResource(r *model.Resource) {
	p := c.page
	importing := c.composeDescription()
	if r.IsProvider {
		c.sections[0].body = append(c.sections[0].body, c.providerNote())
	}
	c.add(section{
		heading: heading(2, constructorAnchor, prose.Plain("Constructor")),
		body:    c.signatures(r, callLinks{api.Args: p.inputs.anchor}, api.Constructor),
	})
	c.add(c.listSection(2, "Inputs", &p.inputs, "It takes no inputs."))
	c.add(c.outputsSection(r))
	if r.CanLookUp() {
		c.add(c.lookupSection(r))
	}
	if len(p.methods) > 0 {
		c.add(section{heading: heading(2, methodsAnchor, prose.Plain("Methods"))})
	}
	for _, m := range p.methods {
		s := c.describe(&m.of.Decl, inSection)
		s.heading = heading(3, m.anchor, c.nameOf(m.of, m.of.Name, prose.CodeSpan))
		s.body = append(s.body, c.callSignatures(m.of, &m.inputs, &m.outputs)...)
		c.add(s)
		c.composeCall(4, &m.inputs, &m.outputs)
	}
	c.add(section{body: importing})
	c.composeTypes()
}

func (c *composer) composeFunction(f *model.Function) {
	p := c.page
	importing := c.composeDescription()
	c.add(section{heading: heading(2, signatureAnchor, prose.Plain("Signature")), body: c.callSignatures(f, &p.inputs, &p.outputs)})
	c.composeCall(2, &p.inputs, &p.outputs)
	c.add(section{body: importing})
	c.composeTypes()
}

// composeDescription adds the description and the examples. It returns the section on
// importing, which belongs after the properties.
func (c *composer) composeDescription() (importing []prose.Node) {
	s := c.describe(c.page.decl, inPage)
	isTop := func(n prose.Node) bool { return n.Kind == prose.Heading && n.Level == inPage }
	start := slices.IndexFunc(s.body, func(n prose.Node) bool { return isTop(n) && prose.Slug(prose.Words(0, n)) == "import" })
	if start >= 0 {
		end := len(s.body)
		if next := slices.IndexFunc(s.body[start+1:], isTop); next >= 0 {
			end = start + 1 + next
		}
		importing = s.body[start:end]
		s.body = slices.Concat(s.body[:start], s.body[end:])
	}
	s.names = c.namesOf(c.page.of, api.Resource, api.Call, api.OutputCall)
	c.add(s)
	c.composeMinimalExample(c.languages &^ c.exampleLanguages(s.body))
	return importing
}

func (c *composer) exampleLanguages(blocks []prose.Node) markup.Set {
	var languages markup.Set
	for _, n := range blocks {
		switch n.Kind {
		case prose.Examples:
			languages |= n.In
		case prose.Code:
			languages |= c.known.OfFence(n.Target)
		case prose.Choice, prose.Group, prose.List, prose.Item:
			languages |= c.exampleLanguages(n.Children)
		}
	}
	return languages
}

// composeMinimalExample makes up for the languages in which the description has no example.
func (c *composer) composeMinimalExample(lacking markup.Set) {
	examples := prose.New(prose.Examples)
	for _, a := range c.sdks {
		if lacking&a.set == 0 {
			continue
		}
		if program := a.examples[c.page.of]; program != "" {
			examples.In |= a.set
			examples.Children = append(examples.Children, prose.For(a.set, code(a.Markup.Fences[0], program)))
		}
	}
	if examples.In == 0 {
		return
	}
	lead := sentence("This gives only the required inputs, with made-up values.")
	s := section{heading: c.newHeading(2, "Minimal example")}
	s.heading.In = examples.In
	lead.In = examples.In
	s.body = []prose.Node{lead, examples}
	c.add(s)
}

func (c *composer) providerNote() prose.Node {
	return paragraph(
		prose.Plain("Resources use the default provider, which takes its settings from the stack's "),
		prose.LinkTo(c.url(place{c.overview, c.overview.inputs.anchor}), prose.Plain("configuration")),
		prose.Plain(". To use other settings, create a provider and pass it in a resource's options."),
	)
}

func (c *composer) listSection(level int, title string, l *list, ifEmpty string) section {
	s := section{heading: heading(level, l.anchor, prose.Plain(title))}
	for _, r := range l.rows {
		if r.sameAs == "" {
			s.entries = append(s.entries, c.entry(l, r))
		} else {
			s.folded = append(s.folded, c.entry(l, r))
		}
	}
	if len(l.rows) == 0 && ifEmpty != "" {
		s.body = []prose.Node{sentence(ifEmpty)}
	}
	return s
}

func (c *composer) outputsSection(r *model.Resource) section {
	s := c.listSection(2, "Outputs", &c.page.outputs, "")
	s.foldSummary = english.Plural(len(s.folded), "input") + " that can be read as " + plural(len(s.folded), "an output", "outputs")
	s.body = []prose.Node{sentence("Like every resource, it has an ID and a URN.")}
	if r.IsComponent {
		s.body = []prose.Node{sentence("Like every component, it has a URN.")}
	}
	return s
}

func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

func (c *composer) lookupSection(r *model.Resource) section {
	state := &c.page.state
	s := c.listSection(2, "Lookup by ID", state, "")
	s.body = append(
		[]prose.Node{sentence("Read a resource that exists already, without managing it.")},
		c.signatures(r, callLinks{api.State: state.anchor}, api.Get, api.Exists)...,
	)
	s.entries, s.folded = nil, append(s.entries, s.folded...)
	s.foldSummary = strconv.Itoa(len(s.folded)) + plural(len(s.folded), " property", " properties") + " of state that can help to find it"
	return s
}

func (c *composer) callSignatures(f *model.Function, inputs, outputs *list) []prose.Node {
	links := callLinks{api.Args: inputs.anchor, api.OutputArgs: inputs.anchor, otherRoles: outputs.anchor}
	blocks := c.signatures(f, links, api.Call, api.OutputCall)
	if f.Receiver == nil && f.HasPlainForm && f.HasOutputForm() && !f.Overlay {
		note := sentence("The first form takes plain values. The second takes Inputs, waits for them, and gives an Output.")
		note.In = c.withSDK
		blocks = append(blocks, note)
	}
	return blocks
}

func (c *composer) composeCall(level int, inputs, outputs *list) {
	c.add(c.listSection(level, "Inputs", inputs, "It takes no inputs."))
	s := c.listSection(level, "Outputs", outputs, "It returns nothing.")
	if outputs.returns != nil {
		s.body = []prose.Node{paragraph(slices.Concat(
			[]prose.Node{prose.Plain("It returns a value of type ")}, c.schemaType(outputs.returns), []prose.Node{prose.Plain(".")},
		)...)}
	}
	c.add(s)
}
