// Package setup switches a provider's repository to gen, for gen init.
//
// It changes no recipe. It puts a stand-in for Pulumi's CLI first on make's PATH, which answers
// "pulumi package gen-sdk" with gen. [Plan] works the whole switch out and changes nothing, so that the
// rehearsal and the real run give the same report.
package setup

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/sdkgen/sdkgen/app/project"
	"github.com/sdkgen/sdkgen/gen/generate"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
)

// Switch is the plan for the repository in the current folder.
type Switch struct {
	files *repository
	build *build
	// stored is the project file as it is, and settings is what it will be.
	stored   *project.Project
	settings project.Project
	// languages are those that gen takes over. isNew is set if the repository has no SDK yet.
	languages []*plan.Language
	isNew     bool
	// missing has NAME@VERSION of each referenced package whose schema was not found.
	missing []string
	// movedLogo is the committed logo, if it gets a source outside the SDK.
	movedLogo string

	// pkg is nil if a package is missing. sdks is empty if no language can be planned or switched.
	pkg      *model.Package
	sdks     []*switchedSDK
	warnings []diag.Diagnostic
	edits    []edit
}

// Plan looks at the current folder. given has the settings from the command line and the version of this gen,
// and stored is the project file, which may be empty.
func Plan(
	ctx context.Context,
	given project.Project,
	stored *project.Project,
	loading schema.Options,
) (*Switch, error) {
	s := &Switch{files: readRepository(ctx), stored: stored}
	s.build = readBuild(s.files)
	if err := s.findSettings(given); err != nil {
		return nil, err
	}
	if err := s.load(ctx, loading); err != nil {
		return nil, err
	}
	if s.pkg == nil || len(s.languages) == 0 {
		return s, nil
	}
	s.findOverlaysInPlace()
	s.findLogo()
	if err := s.planSDKs(ctx); err != nil {
		return nil, err
	}
	if err := s.planLock(ctx); err != nil {
		return nil, err
	}
	s.planEdits(ctx)
	return s, nil
}

// load reads the schema, or else notes the packages that it lacks.
func (s *Switch) load(ctx context.Context, options schema.Options) error {
	version := s.developmentVersion()
	options.DefaultVersion = func(string) string { return version }
	options.SchemaDir = cmp.Or(s.settings.SchemaDir, defaultSchemaDir)
	if !isFolder(options.SchemaDir) {
		options.SchemaDir = ""
	}
	loaded, err := schema.Load(ctx, s.settings.Schema, s.settings.WithLock(ctx, options, ""))
	failure, _ := errors.AsType[schema.Failure](err)
	for _, problem := range failure {
		if problem.Missing != "" {
			s.missing = append(s.missing, problem.Missing)
		}
	}
	if len(s.missing) > 0 {
		return nil
	}
	if err != nil {
		return err
	}
	s.warnings = loaded.Warnings()
	cut, err := schema.Subset{Include: s.settings.Include, Exclude: s.settings.Exclude}.Cut(loaded)
	if err != nil {
		return err
	}
	s.pkg = model.Open(cut[0])
	s.settings.Package = s.pkg.Name
	if s.pkg.OwnVersion == "" {
		s.settings.Version = version
	}
	if len(s.pkg.Referenced) > 0 {
		s.settings.SchemaDir = cmp.Or(s.settings.SchemaDir, options.SchemaDir)
	}
	return nil
}

// planSDKs plans twice if need be, since the first plan says which runtimes the SDKs would ask for.
func (s *Switch) planSDKs(ctx context.Context) error {
	if s.settings.Runtimes == nil {
		s.settings.Runtimes = map[string]string{}
	}
	options := s.options()
	options.Logo = cmp.Or(s.movedLogo, options.Logo)
	job, err := generate.Plan(s.pkg, options)
	if err == nil && s.findRuntimes(job.Plans) {
		options.Runtimes = maps.Clone(s.settings.Runtimes)
		job, err = generate.Plan(s.pkg, options)
	}
	if err != nil {
		return err
	}
	s.warnings = slices.Concat(s.warnings, job.Warnings)
	for i, planned := range job.Plans {
		inspected, err := s.inspect(ctx, planned, job.Folders[i])
		if err != nil {
			return err
		}
		s.sdks = append(s.sdks, inspected)
	}
	return nil
}

// options returns the options that gen sdk will take from the project file.
func (s *Switch) options() generate.Options {
	p := &s.settings
	return generate.Options{
		Languages:       languages.Names(s.languages),
		Out:             p.Out,
		Switches:        p.Switches,
		Runtimes:        maps.Clone(p.Runtimes),
		Overlays:        p.Overlays,
		Readmes:         p.Readmes,
		Logo:            p.Logo,
		OverlaysInPlace: p.OverlaysInPlace,
	}
}

// planEdits plans the files outside the SDKs, and drops those that are right already.
func (s *Switch) planEdits(ctx context.Context) {
	s.edits = append(s.edits, projectEdit(s.stored, &s.settings))
	s.edits = append(s.edits, s.build.standIns()...)
	if s.build.makefile.path != "" {
		s.edits = append(s.edits, s.build.hooksEdit())
	}
	s.edits = slices.DeleteFunc(s.edits, edit.isDone)
	s.edits = append(s.edits, s.planUnignoring(ctx)...)
}

// Warnings returns the warnings from loading the schema and planning the SDKs.
func (s *Switch) Warnings() []diag.Diagnostic { return s.warnings }

// IsComplete reports whether the build generates every SDK with gen, once the switch is applied.
func (s *Switch) IsComplete() bool { return s.isPossible() && len(s.build.bypasses) == 0 }

// isPossible reports whether there is anything to apply, and nothing in its way.
func (s *Switch) isPossible() bool {
	return len(s.sdks) > 0 &&
		!slices.ContainsFunc(s.sdks, func(other *switchedSDK) bool { return len(other.inTheWay) > 0 })
}
