package docs

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (c *composer) composeResource(r *model.Resource) {
	p := c.page
	importSection := c.composeDescription()
	if r.IsProvider {
		c.sections[0].body = append(c.sections[0].body, c.providerNote())
	}
	c.add(section{
		heading: heading(2, constructorAnchor, "Constructor"),
		body:    c.signatures(r, classAnchors{holdsInputs: p.inputs.anchor}, api.Constructor),
	})
	c.add(c.listSection(2, "Inputs", &p.inputs, "It takes no inputs."))
	c.composeOutputs(r)
	if r.CanLookUp() {
		c.composeLookup(r)
	}
	if len(p.methods) > 0 {
		c.add(section{heading: heading(2, methodsAnchor, "Methods")})
	}
	for _, m := range p.methods {
		s := c.describe(&m.of.Decl, levelInSection)
		s.heading = heading(3, m.anchor, "")
		s.heading.Children[0] = c.nameInEachLanguage(m.of, m.of.Name, prose.CodeSpan)
		s.body = append(s.body, c.callSignatures(m.of, &m.inputs, &m.outputs)...)
		c.add(s)
		c.composeInputsAndResult(4, &m.inputs, &m.outputs)
	}
	c.add(importSection)
	c.composeTypes()
}

func (c *composer) composeFunction(f *model.Function) {
	p := c.page
	importSection := c.composeDescription()
	c.add(section{heading: heading(2, signatureAnchor, "Signature"), body: c.callSignatures(f, &p.inputs, &p.outputs)})
	c.composeInputsAndResult(2, &p.inputs, &p.outputs)
	c.add(importSection)
	c.composeTypes()
}

// composeDescription adds the description and the examples.
// It returns the part of the description under the heading Import, which belongs after the properties.
func (c *composer) composeDescription() (importSection section) {
	s := c.describe(c.page.decl, levelInPage)
	isTopHeading := func(n prose.Node) bool { return n.Kind == prose.Heading && n.Level == levelInPage }
	isImportHeading := func(n prose.Node) bool {
		return isTopHeading(n) && prose.Slug(prose.Words(0, n)) == importAnchor
	}
	if start := slices.IndexFunc(s.body, isImportHeading); start >= 0 {
		end := start + 1
		for end < len(s.body) && !isTopHeading(s.body[end]) {
			end++
		}
		importSection.body = s.body[start:end]
		s.body = slices.Concat(s.body[:start], s.body[end:])
	}
	s.sdkNames = c.sdkNames(c.page.of, api.Resource, api.Call, api.OutputCall)
	c.add(s)
	c.composeMinimalExample(c.languagesWithExamples(s.body))
	return importSection
}

func (c *composer) languagesWithExamples(blocks []prose.Node) markup.Set {
	var languages markup.Set
	for _, n := range blocks {
		switch n.Kind {
		case prose.Examples:
			languages |= n.In
		case prose.Code:
			languages |= c.knownLanguages.OfFence(n.Target)
		case prose.Choice, prose.Group, prose.List, prose.Item:
			languages |= c.languagesWithExamples(n.Children)
		}
	}
	return languages
}

// composeMinimalExample adds a generated example for each SDK whose language the description does not cover.
func (c *composer) composeMinimalExample(covered markup.Set) {
	examples := prose.New(prose.Examples)
	for _, sdk := range c.sdks {
		if text := sdk.element(c.page.of).example; text != "" && covered&sdk.languageSet == 0 {
			addExample(&examples, sdk, codeBlock(sdk.Markup.Fences[0], text))
		}
	}
	if examples.In == 0 {
		return
	}
	title := c.newHeading(2, "Minimal example")
	title.In = examples.In
	lead := sentence("This gives only the required inputs, with made-up values.")
	lead.In = examples.In
	c.add(section{heading: title, body: []prose.Node{lead, examples}})
}

func (c *composer) providerNote() prose.Node {
	configURL := c.url(location{page: c.overview, anchor: c.overview.inputs.anchor})
	return paragraph(
		prose.Plain("Resources use the default provider, which takes its settings from the stack's "),
		textLink(configURL, "configuration"),
		prose.Plain(". To use other settings, create a provider and pass it in a resource's options."),
	)
}

func (c *composer) composeOutputs(r *model.Resource) {
	s := c.listSection(2, "Outputs", &c.page.outputs, "")
	s.foldSummary = counted(s.foldedEntries,
		"input that can be read as an output", "inputs that can be read as outputs")
	s.body = []prose.Node{sentence("Like every resource, it has an ID and a URN.")}
	if r.IsComponent {
		s.body = []prose.Node{sentence("Like every component, it has a URN.")}
	}
	c.add(s)
}

// counted returns the number of entries, followed by the words that fit that number.
func counted(entries []entry, singular, plural string) string {
	if len(entries) == 1 {
		return "1 " + singular
	}
	return strconv.Itoa(len(entries)) + " " + plural
}

func (c *composer) composeLookup(r *model.Resource) {
	state := &c.page.state
	s := c.listSection(2, "Lookup by ID", state, "")
	s.body = []prose.Node{sentence("Read a resource that exists already, without managing it.")}
	s.body = append(s.body, c.signatures(r, classAnchors{holdsState: state.anchor}, api.Get, api.Exists)...)
	s.foldedEntries = slices.Insert(s.foldedEntries, 0, s.entries...)
	s.entries = nil
	s.foldSummary = counted(s.foldedEntries, "property", "properties") + " of state that can help to find it"
	c.add(s)
}

func (c *composer) callSignatures(f *model.Function, inputs, outputs *propertyList) []prose.Node {
	anchors := classAnchors{holdsInputs: inputs.anchor, holdsOthers: outputs.anchor}
	blocks := c.signatures(f, anchors, api.Call, api.OutputCall)
	return append(blocks, c.formsNote(f)...)
}

// formsNote tells a function's two forms apart by their names, since each can have several signatures.
// It is for the languages that have both forms, and is nil if there are none.
func (c *composer) formsNote(f *model.Function) []prose.Node {
	var plainNames, outputNames []prose.Node
	var languages markup.Set
	for _, sdk := range c.sdks {
		plain := sdk.decl(f, api.Call)
		output := sdk.decl(f, api.OutputCall)
		if plain != nil && output != nil {
			languages |= sdk.languageSet
			plainNames = append(plainNames, prose.Node{Kind: prose.CodeSpan, In: sdk.languageSet, Text: plain.name})
			outputNames = append(outputNames, prose.Node{Kind: prose.CodeSpan, In: sdk.languageSet, Text: output.name})
		}
	}
	if languages == 0 || f.Receiver != nil {
		return nil
	}
	note := paragraph(
		prose.Choose(plainNames...),
		prose.Plain(" takes plain values. "),
		prose.Choose(outputNames...),
		prose.Plain(" takes values that can be Outputs, waits for them, and gives an Output."),
	)
	note.In = languages
	return []prose.Node{note}
}

func (c *composer) composeInputsAndResult(level int, inputs, outputs *propertyList) {
	c.add(c.listSection(level, "Inputs", inputs, "It takes no inputs."))
	s := c.listSection(level, "Outputs", outputs, "It returns nothing.")
	if outputs.resultType != nil {
		resultType := group(c.schemaType(outputs.resultType)...)
		s.body = []prose.Node{paragraph(prose.Plain("It returns a value of type "), resultType, prose.Plain("."))}
	}
	c.add(s)
}
