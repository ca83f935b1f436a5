// Package inputs_test shows that one program sends the same, and the right, requests in every language.
package inputs_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the seed of the first random schema")
	schemas   = flag.Uint64("schemas", usualSchemas, "how many random schemas to try")
)

const usualSchemas = 3

// usesOfEach is how often each resource is declared, and each function called, with other values.
const usesOfEach = 4

// trial is a random schema with a program for it.
type trial struct {
	schema string
	pkg    *model.Package
	sdks   string
	uses   []program.Use
	// want has the inputs of each request.
	want            []string
	wantOfProviders string
}

func TestRandomProgramsSendTheSameInEveryLanguage(t *testing.T) {
	var trials []*trial
	for seed := *firstSeed; seed < *firstSeed+*schemas; seed++ {
		trial := newTrial(t, seed)
		trial.generate(t)
		trials = append(trials, trial)
	}
	first := map[*trial]string{}
	for _, language := range languages.All {
		t.Run(language.Name, func(t *testing.T) {
			project := build(t, language, trials)
			for _, trial := range trials {
				sent := wire.Sent(t, project.Command(trial.pkg.Name), environment()...)
				sent = seenSection.ReplaceAllString(sent, "")
				sent = withProvidersDecoded(sent)
				if language.Name == "dotnet" {
					sent = withoutDotnetsMarks(sent)
				}
				if got := inputsIn(sent); !slices.Equal(trial.want, got) {
					diff := cmp.Diff(firstOnlyIn(trial.want, got), firstOnlyIn(got, trial.want))
					t.Fatalf("%s: a request (-want +got):\n%s", trial.pkg.Name, diff)
				}
				if first[trial] == "" {
					first[trial] = sent
				} else if diff := cmp.Diff(first[trial], sent); diff != "" {
					t.Errorf("%s: requests (-first language +this one):\n%s", trial.pkg.Name, diff)
				}
			}
		})
	}
}

// A change to how values are drawn must not lose the cases on which languages are most likely to differ.
func TestTheFirstSeedsDrawTheHardCases(t *testing.T) {
	var all, providers string
	for seed := uint64(1); seed <= usualSchemas; seed++ {
		trial := newTrial(t, seed)
		all += strings.Join(trial.want, "")
		providers += trial.wantOfProviders
	}
	for _, c := range []struct{ name, inputs, pattern string }{
		{"a string that its enum does not list", all, `\.shade = "unlisted"`},
		{"a wide integer that its enum does not list", all, `\.level = 5000000000`},
		{"the lowest integer", all, `\.quota = -9007199254740991`},
		{"a secret inside a provider's object", providers, `object\.part<secret>\.token = `},
		{"a secret inside a provider's list", providers, `object\.parts<secret>\[0\]\.token = `},
	} {
		if !regexp.MustCompile(c.pattern).MatchString(c.inputs) {
			t.Errorf("no request has %s", c.name)
		}
	}
}

func newTrial(t *testing.T, seed uint64) *trial {
	r := rand.New(rand.NewPCG(seed, 0))
	text := randomSchema(r, fmt.Sprint("seed", seed))
	trial := &trial{schema: text, pkg: schematest.Load(t, text)}
	for range usesOfEach {
		for _, resource := range trial.pkg.AllResources() {
			given := randomFields(r, resource.Inputs)
			want := expectFields(resource.Inputs, given, true)
			if resource.IsProvider {
				want = expectConfiguration(resource, given)
				trial.wantOfProviders += spellFacts("object", want)
			}
			trial.add(program.Construct(resource).With(given), "object", want)
		}
		for _, f := range trial.pkg.AllFunctions() {
			given := randomFields(r, f.Params())
			trial.add(program.Call(f).With(given), "args", expectFields(f.Params(), given, f.Receiver != nil))
		}
	}
	slices.Sort(trial.want)
	return trial
}

func (t *trial) generate(test *testing.T) {
	source := filepath.Join(test.TempDir(), "schema.json")
	if err := os.WriteFile(source, []byte(t.schema), 0o666); err != nil {
		test.Fatal(err)
	}
	t.sdks = toolchain.Generate(test, source)
}

func (t *trial) add(use program.Use, field string, want object) {
	t.uses = append(t.uses, use)
	t.want = append(t.want, inputLines(spellFacts(field, want)))
}

func build(t *testing.T, language *plan.Language, trials []*trial) *toolchain.Project {
	var sdks []string
	for _, trial := range trials {
		sdks = append(sdks, filepath.Join(trial.sdks, language.Name))
	}
	project := toolchain.NewProject(t, language.Name, sdks...)
	for _, trial := range trials {
		sdk, _ := schematest.Plan(trial.pkg, language.Plan, plan.Options{})
		project.AddProgram(trial.pkg.Name, printer.String(sdk.Program(trial.uses).Print))
	}
	project.MustBuild()
	return project
}

var (
	// seenSection matches a program's exports, which differ between the languages.
	seenSection = regexp.MustCompile(`(?m)\n^seen\n(    .*\n)*`)
	inputLine   = regexp.MustCompile(`(?m)^    (object|args)\..*\n`)
)

func inputsIn(recording string) []string {
	var inputs []string
	for section := range strings.SplitSeq(recording, "\n\n") {
		inputs = append(inputs, inputLines(section+"\n"))
	}
	slices.Sort(inputs)
	return inputs
}

func inputLines(text string) string {
	lines := inputLine.FindAllString(text, -1)
	slices.Sort(lines)
	return strings.Join(lines, "")
}

// firstOnlyIn returns the lines of the first request in these that others lacks.
func firstOnlyIn(these, others []string) []string {
	for _, inputs := range these {
		if !slices.Contains(others, inputs) {
			return strings.Split(inputs, "\n")
		}
	}
	return nil
}
