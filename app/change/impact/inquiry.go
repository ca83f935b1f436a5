package impact

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/state"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// inquiry asks what one subject of a change does to one stack. Its methods word the findings, and record them.
type inquiry struct {
	*survey
	diff.Subject
	change   *diff.Change
	order    int
	language string
	// text is what happened to the subject, such as "was removed".
	text string
	// spellOld and spellNew are nil unless the program's language is known.
	spellOld, spellNew *names
	// doubt applies to every finding.
	doubt doubt
	// messages saves wording the same finding for thousands of resources.
	messages map[place]string
}

// place is a path in the schema's names, and what the path is in.
type place struct{ noun, path string }

const (
	inputNoun  = "Input"
	outputNoun = "Output"
	lookupNoun = "Lookup input"
	configNoun = "Config"
)

// outcome is a finding without its place.
type outcome struct {
	effect Effect
	doubt  doubt
	advice string
}

// finding returns a finding about a resource, or about the program if the resource is nil.
func (q *inquiry) finding(resource *state.Resource, message string, o outcome) Finding {
	doubt := cmp.Or(o.doubt, q.doubt)
	f := Finding{
		Change:    q.change,
		Resource:  resource,
		Effect:    o.effect,
		IsCertain: doubt == "",
		Message:   message,
		Advice:    o.advice,
		order:     q.order,
	}
	if doubt != "" && doubt != unsaidDoubt {
		f.Advice = sentences(o.advice, string(doubt))
	}
	if resource != nil {
		f.Source = resource.Source
	} else if model.DeclOf(q.Owner) != nil {
		f.Owner = q.spell(q.Owner)
	}
	return f
}

// sentences joins two texts, of which either may be "".
func sentences(first, second string) string { return strings.TrimSpace(first + " " + second) }

// whole returns a finding about a whole resource, or about the program if the resource is nil.
func (q *inquiry) whole(resource *state.Resource, o outcome) Finding {
	if q.messages[place{}] == "" {
		q.messages[place{}] = q.describe() + " " + q.text + "."
	}
	return q.finding(resource, q.messages[place{}], o)
}

func (q *inquiry) reportWhole(resource *state.Resource, o outcome) { q.record(q.whole(resource, o)) }

func (q *inquiry) reportInput(at site, o outcome) {
	noun := inputNoun
	switch {
	case at.isConfig():
		noun = configNoun
	case at.instance.IsExternal:
		noun = lookupNoun
	}
	q.reportAt(at.instance, noun, at.path, o)
}

func (q *inquiry) reportOutput(in *instance, path *step, o outcome) {
	q.reportAt(in, outputNoun, path, o)
}

func (q *inquiry) reportAt(in *instance, noun string, path *step, o outcome) {
	at := place{noun, path.spell(nameInSchema)}
	if q.messages[at] == "" {
		q.messages[at] = q.describeAt(noun, path) + " " + q.text + "."
	}
	f := q.finding(in.Resource, q.messages[at], o)
	f.Path = at.path
	q.record(f)
}

// describeAt names the subject by where it is, such as "Input `rules[0].max_age`".
func (q *inquiry) describeAt(noun string, path *step) string {
	spelled := path.spell(q.spell)
	if noun == configNoun {
		spelled = q.Old.Package.Name + ":" + path.spell(nameInSchema)
	}
	if q.Slot != diff.NoSlot {
		return noun + " " + diff.Quote(spelled)
	}
	return q.describe() + ", in " + strings.ToLower(noun) + " " + diff.Quote(spelled) + ","
}

var nounOfSlot = map[diff.Slot]string{
	diff.InputSlot:  inputNoun,
	diff.OutputSlot: outputNoun,
	diff.LookupSlot: lookupNoun,
	diff.FieldSlot:  "Field",
}

// describe names the subject, such as "Output `capacity` of `get_zone`".
func (q *inquiry) describe() string {
	switch element := q.element().(type) {
	case *model.Package:
		return "The package"
	case *model.Member:
		return "Member " + diff.Quote(q.spell(element))
	case *model.Property:
		if q.Slot == diff.ConfigSlot {
			return "Config variable " + diff.Quote(element.Name)
		}
		return nounOfSlot[q.Slot] + " " + diff.Quote(q.spell(element)) + " of " + diff.Quote(q.spell(q.Owner))
	default:
		return naming.Title(q.change.Kind) + " " + diff.Quote(q.spell(element))
	}
}

// element returns the version of the subject that programs know, or else the new one.
func (q *inquiry) element() model.Element { return cmp.Or(q.Before, q.After) }

// spell returns what the program calls an element of the old version, or would call the subject if that is new.
func (q *inquiry) spell(e model.Element) string {
	if e == q.After {
		return q.spellNew.of(e)
	}
	return q.spellOld.of(e)
}

// isRenamed reports whether the subject's main name changes in this language, and not only a name that comes with it.
func (q *inquiry) isRenamed() bool {
	return q.oldNames[q.language].of(q.Before) != q.newNames[q.language].of(q.After)
}

// newName quotes what programs will call the subject.
func (q *inquiry) newName() string { return diff.Quote(q.spell(q.After)) }

// guidance is what the schemas advise about a subject that is gone, renamed or deprecated. It may be "".
func (q *inquiry) guidance() string {
	var successor, notice string
	if q.Successor != nil {
		name := q.spellNew.of(q.Successor)
		successor = "Use " + diff.Quote(name) + " instead."
		if q.IsGuess {
			successor = diff.GuessAt(name)
		}
	}
	if q.Deprecation != "" {
		notice = "The deprecation notice says: " + q.Deprecation
	}
	return sentences(successor, notice)
}

// properties returns the versions of a subject that is a property. Either may be nil.
func (q *inquiry) properties() (before, after *model.Property) {
	before, _ = q.Before.(*model.Property)
	after, _ = q.After.(*model.Property)
	return before, after
}
