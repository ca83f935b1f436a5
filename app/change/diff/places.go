package diff

// Place is where an SDK declares what a change is about.
type Place struct {
	Language string
	// File is the path in the SDK's folder.
	File string
	// Name is the symbol's name in the old SDK, or else in the new.
	Name string
	// NewName is "" unless the symbol was renamed.
	NewName string
}

// Places lists the places of a change by language, with the main place of each language first.
func (c *Change) Places() []Place {
	var places []Place
	for _, f := range c.findings {
		symbols := f.judge.symbolsOf[f.about]
		if f.owner.kind == packageKind || f.rule == nameChanged {
			symbols = f.symbols
		}
		for _, pair := range symbols {
			places = append(places, pair.place(f.judge.language.Name))
		}
	}
	return places
}

func (p *symbolPair) place(language string) Place {
	place := Place{Language: language, File: p.file, Name: p.earliest().Name}
	if p.latest().Name != place.Name {
		place.NewName = p.after.Name
	}
	return place
}
