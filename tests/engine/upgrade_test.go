package engine_test

import (
	"encoding/json"
	"flag"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

var allUpgrades = flag.Bool("upgrades", false, "try every upgrade in every language, and not only a sample")

// The events are named as the JSON report names its effects.
const (
	edit     = "edit"
	updated  = "updated"
	replaced = "replaced"
	deleted  = "deleted"
)

const certainFindings = "certain findings"

// event is something that happens to a resource, or is said to.
type event struct{ resource, effect string }

// prediction is what gen diff --stack says.
type prediction struct {
	Changes []struct {
		Affects []struct {
			URN, Source string
			Certain     bool
		}
	}
	Stacks []struct {
		Languages []string
		Resources []struct {
			URN, Effect string
			Certain     bool
		}
	}
}

// TestPredictionsComeTrue brings a stack up, predicts what each upgrade does to it, and then makes the upgrade.
func TestPredictionsComeTrue(t *testing.T) {
	schemas := upgrades(t)
	languages := []string{"python"}
	names := []string{"forcing-default-added", "input-removed"}
	if *allUpgrades {
		languages = slices.Sorted(maps.Keys(mainFiles))
		names = slices.Sorted(maps.Keys(schemas))
	}
	toolchain.Build(t, toolchain.Repo("tests"), "./engine/pulumi-resource-depot")
	for _, language := range languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			s, state := bringUp(t, language)
			counts := map[string]int{}
			for _, name := range names {
				t.Run(name, func(t *testing.T) {
					p := predict(t, schemas[name], state)
					events := upgrade(s, newDepotProgram(t, language, schemas[name], "1.1.0"), name)
					compare(t, p, events, counts)
				})
			}
			t.Logf("%d upgrades: %v", len(names), counts)
			if counts[certainFindings] == 0 {
				t.Error("nothing was predicted")
			}
		})
	}
}

// bringUp returns a stack of the base schema, and the file of its export.
func bringUp(t *testing.T, language string) (*stack, string) {
	s := newStack(t, language, nil)
	s.output(s.cli, "config", "set", "--stack", "test", "depot:region", "us")
	program := newDepotProgram(t, language, baseSchema, "1.0.0")
	if program.compile() != nil || len(program.run(s, "up")) > 0 {
		t.Fatal("the program does not work with the base schema")
	}
	export := s.output(s.cli, "stack", "export", "--stack", "test")
	golden.Tree{"state.json": string(export)}.Write(t, program.dir)
	state := filepath.Join(program.dir, "state.json")
	checkPositions(t, language, program, state)
	checkPositions(t, language, program, filepath.Join(s.backend, ".pulumi", "stacks", "mail", "test.json"))
	return s, state
}

// checkPositions predicts an upgrade that touches every bucket, and looks for each at its line.
func checkPositions(t *testing.T, language string, program *depotProgram, state string) {
	p := predict(t, filepath.Join(filepath.Dir(baseSchema), "required-input-added.json"), state)
	if got := p.Stacks[0].Languages; !slices.Equal(got, []string{language}) {
		t.Errorf("the state is taken to be in %v", got)
	}
	if len(p.Changes[0].Affects) == 0 {
		t.Errorf("%s has no bucket", state)
	}
	files := golden.Read(t, program.dir)
	for _, affect := range p.Changes[0].Affects {
		file, line, _ := strings.Cut(affect.Source, ":")
		number, _ := strconv.Atoi(line)
		lines := strings.Split(files[path.Base(file)], "\n")
		if number < 1 || number > len(lines) || !strings.Contains(lines[number-1], strconv.Quote(nameIn(affect.URN))) {
			t.Errorf("%s is not declared at %q", affect.URN, affect.Source)
		}
	}
}

func predict(t *testing.T, schema, state string) prediction {
	report := toolchain.Run(t, "", toolchain.Gen(t), "diff", baseSchema, schema, "--stack", state, "--format", "json")
	var p prediction
	must(t, json.Unmarshal([]byte(report), &p))
	return p
}

// upgrade compiles a program, mends it as a user would, and previews it.
func upgrade(s *stack, program *depotProgram, name string) map[event]bool {
	events := map[event]bool{}
	failing := program.compile()
	for _, line := range failing {
		events[event{program.ownerOf(line), edit}] = true
	}
	if failing != nil {
		if edits := programEdits[name]; edits != nil {
			program.source = edits.Replace(program.source)
		} else {
			program.takeOut(failing)
		}
		if program.compile() != nil {
			program.t.Fatal("the mended program does not compile")
		}
	}
	for _, resource := range program.run(s, "preview") {
		events[event{withoutVersion(resource), edit}] = true
	}
	for resource, steps := range program.steps() {
		switch {
		case slices.Contains(steps, "replace"), slices.Contains(steps, "create") && slices.Contains(steps, "delete"):
			events[event{resource, replaced}] = true
		case slices.Contains(steps, "delete"):
			events[event{resource, deleted}] = true
		case slices.Contains(steps, "update"):
			events[event{resource, updated}] = true
		}
	}
	return events
}

// withoutVersion gives the default providers of all versions one name.
func withoutVersion(resource string) string {
	name, _, _ := strings.Cut(resource, "_")
	return name
}

// compare checks that each certain finding came true, and that each event was predicted.
func compare(t *testing.T, p prediction, events map[event]bool, counts map[string]int) {
	certain, possible := p.effects()
	for resource, effect := range certain {
		counts[certainFindings]++
		// A resource that is deleted may have a namesake of another type made in its place.
		hasNamesake := effect == deleted && events[event{resource, replaced}]
		if !events[event{resource, effect}] && !hasNamesake {
			t.Errorf("%s was certain to get %q, but the events are %v", resource, effect, events)
		}
	}
	for e := range events {
		// A resource that failed, and what is inside it, is missing from the preview.
		isTakenOut := events[event{strings.TrimSuffix(e.resource, "-page"), edit}] && e.effect == deleted
		switch {
		case isTakenOut && certain[e.resource] != deleted:
		case covers(certain[e.resource], e.effect):
			counts[e.effect+", as certain"]++
		case covers(possible[e.resource], e.effect):
			counts[e.effect+", as possible"]++
		default:
			t.Errorf("%s got %q, which was not predicted; certain: %v, possible: %v",
				e.resource, e.effect, certain, possible)
		}
	}
}

// covers reports whether an event is within a predicted effect, which is only the worst of a resource's effects.
func covers(predicted, effect string) bool {
	worstFirst := []string{deleted, replaced, edit, updated}
	return slices.Contains(worstFirst[:slices.Index(worstFirst, effect)+1], predicted)
}

// effects returns the worst certain and the worst possible effect on each resource, by its name.
func (p prediction) effects() (certain, possible map[string]string) {
	byCertainty := map[bool]map[string]string{true: {}, false: {}}
	for _, resource := range p.Stacks[0].Resources {
		byCertainty[resource.Certain][withoutVersion(nameIn(resource.URN))] = resource.Effect
	}
	for _, change := range p.Changes {
		for _, affect := range change.Affects {
			if affect.URN == "" {
				byCertainty[affect.Certain][wholeProgram] = edit
			}
		}
	}
	return byCertainty[true], byCertainty[false]
}
