package diff

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/blang/semver"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// judgeMinimums reports each language, runtime and library of which the SDK's users now need a later version.
// It has to run after the options and the dependencies are judged, since a minimum often follows from those.
func (j *judge) judgeMinimums() {
	olds := map[string]plan.Minimum{}
	for _, old := range j.oldSDK.Minimums {
		olds[plan.NormalName(old.Name)] = old
	}
	// explained has the finding that tells users of each new range.
	explained := map[string]*finding{}
	for _, minimum := range j.newSDK.Minimums {
		old, wasNeeded := olds[plan.NormalName(minimum.Name)]
		switch {
		case j.followsDependency(minimum):
			explained[minimum.Range] = j.dependencyFindings[minimum.Package]
		case wasNeeded && isRaised(old, minimum):
			text := describeRise(old, minimum)
			explained[minimum.Range] = j.report(MinimumRaised, &j.pkg.element, text, text)
		}
	}
	j.dropOptionsExplainedBy(explained)
}

// followsDependency reports whether a minimum asks for no more than the change of a dependency already says.
func (j *judge) followsDependency(minimum plan.Minimum) bool {
	_, version, _ := strings.Cut(dependenciesOf(j.after)[minimum.Package], "@")
	needed, _ := semver.ParseTolerant(version) // With no version, any lower bound is news.
	return j.dependencyFindings[minimum.Package] != nil && minimum.Lowest().LTE(release(needed))
}

// isRaised compares two ranges. One such as NuGet's "3.*" takes the newest of a major version, which no minimum
// within that major version exceeds.
func isRaised(before, after plan.Minimum) bool {
	if strings.HasSuffix(before.Range, ".*") && strings.Count(before.Range, ".") == 1 {
		return after.Lowest().Major > before.Lowest().Major
	}
	return after.Lowest().GT(before.Lowest())
}

func describeRise(before, after plan.Minimum) string {
	text := "now needs at least version " + after.Lowest().String() + " of " + Quote(after.Name)
	if before.Lowest().GT(semver.Version{}) {
		text += ", up from " + before.Lowest().String()
	}
	return text
}

// dropOptionsExplainedBy removes the finding of each option that only changed to ranges which other findings tell of.
// The finding of a raised minimum then points at the option.
func (j *judge) dropOptionsExplainedBy(findingsByRange map[string]*finding) {
	before := optionsOf(j.before, j.language.OptionsKey())
	after := optionsOf(j.after, j.language.OptionsKey())
	for _, option := range j.changedOptions() {
		ranges := changedValues(before[option], after[option])
		isExplained := len(ranges) > 0
		for _, versions := range ranges {
			f := findingsByRange[versions]
			isExplained = isExplained && f != nil
			j.standsForOption[option] = append(j.standsForOption[option], f)
			if f != nil && f.rule == MinimumRaised {
				f.at(j.optionPointer(option))
			}
		}
		if isExplained {
			j.findings = slices.DeleteFunc(j.findings, func(f *finding) bool { return f.aspect == "option "+option })
		}
	}
}

// changedValues takes two versions of an option as JSON. For a string it returns the new value, and for a map of
// strings the new value of each key that differs, with "" for a key that is gone. For any other option it returns nil.
func changedValues(before, after string) []string {
	var value string
	if json.Unmarshal([]byte(after), &value) == nil {
		return []string{value}
	}
	var olds, news map[string]string
	if json.Unmarshal([]byte(after), &news) != nil {
		return nil
	}
	_ = json.Unmarshal([]byte(before), &olds) // An option that was not set had no keys.
	var values []string
	for key, value := range news {
		if olds[key] != value {
			values = append(values, value)
		}
		delete(olds, key)
	}
	if len(olds) > 0 {
		values = append(values, "")
	}
	return values
}
